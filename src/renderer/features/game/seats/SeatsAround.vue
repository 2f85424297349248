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
    :class="[side, { watched: !view.own, full: seats.length > 3 }]"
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
  --face: 1.8em;

  font-size: 1.15rem;
}

.watched .seat {
  width: 16rem;
}

.all-shown .side {
  --seat-card: 2.6rem;

  font-size: 1.05rem;
}

.full {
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
</style>
