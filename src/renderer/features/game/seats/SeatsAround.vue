<script setup lang="ts">
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo } from '@core/party/shared/view'
import type { Secrets } from '@core/review/shared/moment'
import { seatsBySide } from './seat-layout'
import SeatPanel from './SeatPanel.vue'

defineProps<{ view: GameView; players: PlayerInfo[]; secrets?: Secrets[] }>()
</script>

<template>
  <div
    v-for="[side, seats] in seatsBySide(view)"
    v-show="seats.length > 0"
    :key="side"
    class="side"
    :class="[
      side,
      {
        watched: !view.own,
        full: seats.length > 3,
        beside: !secrets && (side === 'left' || side === 'right'),
      },
    ]"
  >
    <SeatPanel
      v-for="seat in seats"
      :key="seat"
      :view="view"
      :seat="seat"
      :player="must(players[seat])"
      :secrets="secrets?.[seat]"
    />
  </div>
</template>

<style scoped>
.side {
  --seat-card: 3.2rem;

  display: flex;
  justify-content: center;
  align-items: center;
  gap: 1.4rem;
  min-width: 0;
}

.seat {
  width: 14rem;
}

.watched {
  --seat-card: 3.3rem;
  --face: 2.2em;
  --face-in-turn: 1.2;

  font-size: 1.15rem;
}

/* From across a room, the two seats that matter are the two that are lit. */
.game-table:not(.all-shown) .watched .waiting :deep(.seat-cards) {
  opacity: 0.6;
}

.watched .up-next :deep(.avatar) {
  box-shadow: 0 0 0 0.09em var(--ivory);
}

.side.watched .seat > :deep(.tag) {
  font-size: 1em;
}

.watched .seat {
  width: 16rem;
}

.all-shown .side {
  --seat-card: 2.6rem;
  --face: 1.8em;

  font-size: 1.05rem;
}

.full {
  --seat-card: 2.5rem;
  --face: 1.45em;
  --hand-size: 1.15em;

  gap: 0.5rem;
  font-size: 0.9rem;
}

.top {
  grid-area: top;
  padding: 0 0.4rem;
}

/* A player's bar is wider than the column beneath it. */
.top:not(.watched) {
  padding: 0 4rem;
}

.top.full:not(.watched) {
  padding-left: 0;
}

/* The bar turns with the language, and the seats do not. */
[dir='rtl'] .top.full:not(.watched) {
  padding: 0 0 0 4rem;
}

.bottom {
  flex-direction: row-reverse;
  grid-area: bottom;
}

.left,
.right {
  padding-top: 3rem;
}

.left {
  flex-direction: column-reverse;
  grid-area: left;
}

.right {
  flex-direction: column;
  grid-area: right;
}

/* Each face is off the table, and its cards lie before it on the felt. */
.bottom .seat {
  flex-direction: column-reverse;
}

/* It grows away from its name and its cards. */
.bottom :deep(.avatar) {
  transform-origin: 100% 0;
}

.top :deep(.avatar) {
  transform-origin: 100% 50%;
}

.side.beside {
  --seat-card: 3.1rem;
  --beside: 4.4rem;
}

.side.beside.watched {
  --beside: 5.7rem;
}

.side.beside .seat {
  width: 100%;
}

.beside.left .seat {
  padding-right: 0;
  padding-left: var(--beside);
}

.side.beside.right .seat {
  padding-right: var(--beside);
  padding-left: 0;
}

.side.beside :deep(.heading) {
  display: flex;
  gap: 0.3em;
}

/* A seat that has its side to itself gives a large hand a line of its own. */
.side.beside .seat:only-child :deep(.heading) {
  flex-wrap: wrap;
}

/* Otherwise it closes up before the name is cut. */
.side.beside :deep(.name) {
  flex: 0 0 auto;
  max-width: calc(100% - 3.6em);
}

.side.beside :deep(.avatar) {
  position: absolute;
  top: calc(50% - 1em);
  left: 0;
  grid-area: auto;
}

.side.beside.right :deep(.avatar) {
  right: 0;
  left: auto;
}
</style>
