<script setup lang="ts">
import { computed } from 'vue'
import { must } from '@core/base/result'
import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'
import { placeName } from '@renderer/session/names'
import { faceUpSlots } from '../slots'
import { nextSeat } from './seat-layout'
import { isLargeHand, isOnLastCard, usePlace } from './seat-status'
import SeatAvatar from './SeatAvatar.vue'

const props = defineProps<{ view: GameView; seat: number; player: PlayerInfo; open: boolean }>()

const place = usePlace(
  () => props.view,
  () => props.seat,
)
const cards = computed(() => must(props.view.seats[props.seat]))
const covered = computed(
  () => faceUpSlots(cards.value.faceUp, props.view.rules.tableCards, cards.value.stacks).length,
)
const isNext = computed(() => nextSeat(props.view) === props.seat)
const isLast = computed(() => isOnLastCard(props.view, props.seat))
const spoken = computed(() => {
  const { hand, faceUp, faceDown } = cards.value
  if (place.value) return placeName(place.value)
  return sentences([
    t('seat.spoken.hand', hand),
    t('seat.spoken.onTable', { faceUp: faceUp.length, faceDown }),
    isLast.value && t('seat.spoken.lastCard'),
    props.view.turn === props.seat && t('seat.spoken.playing'),
    isNext.value && t('seat.spoken.next'),
  ])
})
</script>

<template>
  <button type="button" class="chip" :class="{ 'in-turn': view.turn === seat }" :aria-pressed="open">
    <SeatAvatar :player="player" :data-spot="open ? undefined : `hand-${seat} table-${seat}`" />
    <bdi class="name clipped" translate="no">{{ player.name }}</bdi>
    <span v-if="isNext" class="tag" aria-hidden="true">{{ t('seat.next') }}</span>
    <span
      class="count"
      :class="{ placed: place, 'large-hand': !place && isLargeHand(cards.hand) }"
      aria-hidden="true"
      >{{ place ? placeName(place) : cards.hand }}</span
    >
    <span class="on-table" aria-hidden="true">
      <b v-if="isLast" class="last">{{ t('seat.lastCardBrief') }}</b>
      <template v-else-if="!place">
        <i v-for="at in Math.max(covered, cards.faceDown)" :key="at" :class="{ up: at <= covered }" />
        <b>{{ cards.faceUp.length + cards.faceDown }}</b>
      </template>
    </span>
    <span class="visually-hidden">{{ spoken }}</span>
  </button>
</template>

<style scoped>
.chip {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 0;
  min-height: max(44px, 3.3rem);
  border: 1px solid transparent;
  border-radius: 0.6rem;
}

.chip[aria-pressed='true'] {
  background: var(--glass) padding-box;
}

.chip.in-turn {
  background: var(--brass);
  color: var(--ink);
}

.tag {
  position: absolute;
  z-index: 1;
  top: -0.35rem;
  max-width: 100%;
  padding: 0 0.3em;
  overflow: hidden;
  background: var(--ivory);
  color: var(--ink);
  font-size: 0.6rem;
  line-height: 1.15;
}

.avatar {
  margin-right: 1.3rem;
  font-size: 0.7rem;
}

/* The seat's table cards in miniature, and how many they are. */
.on-table {
  display: flex;
  align-items: center;
  gap: 1px;
  height: 0.7rem;
  font-size: 0.66rem;
}

i {
  width: 0.4rem;
  height: 0.56rem;
  border: 1px solid var(--brass-dark);
  border-radius: 0.08rem;
  background: var(--back);
}

.up {
  background: var(--ivory);
}

b {
  margin-left: 0.1rem;
}

.name {
  max-width: 94%;
  font-size: 0.66rem;
  font-weight: 700;
}

.count {
  position: absolute;
  top: calc(50% - 1.35rem);
  left: calc(50% + 0.1rem);
  min-width: 1.1rem;
  padding: 0 0.15rem;
  border: 1px solid var(--brass);
  border-radius: 0.3rem;
  background: var(--back-shade);
  color: var(--ivory);
  font-size: 0.7rem;
  font-weight: 800;
}

.count.large-hand {
  border-color: var(--night);
  background: var(--ember);
  box-shadow:
    0 -0.12rem 0 var(--ivory),
    0 -0.22rem 0 var(--back),
    0 -0.34rem 0 var(--ivory);
  color: var(--ink);
  transform: translateY(0.15rem) rotate(7deg);
}

.last {
  margin: 0;
  padding: 0 0.3rem;
  border-radius: 0.2rem;
  background: var(--brass-light);
  box-shadow: 0 0 0 1px var(--ink);
  color: var(--ink);
  line-height: 1.1;
  transform: rotate(-6deg);
}

/* A place can be wider than half a chip. */
.count.placed {
  right: 0;
  left: auto;
  background: var(--brass);
  color: var(--ink);
  font-size: 0.62rem;
}
</style>
