<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { t } from '@renderer/locales/i18n'
import { useShape } from '@renderer/ui/useShape'
import { useMoveInput } from '../own/useMoveInput'
import { nextSeat } from './seat-layout'

/** Seats lie round a wide table, and in a row on a phone. Both arrows are drawn for clockwise play. */
const ROUND = 'M19 14a7.3 7.3 0 1 1-1.6-7L20 10m0-5.5V10h-5.5'
const ACROSS = 'M3 12h18m-6-6 6 6-6 6'

const props = defineProps<{ view: GameView; names: string[] }>()

const { shape } = useShape()
const { isPlayed } = useMoveInput()
const next = computed(() => {
  const { view } = props
  // Whoever gives the pile away plays on afterwards.
  return view.picking === 'give' ? (view.turn ?? undefined) : nextSeat(view)
})
</script>

<template>
  <p v-if="view.turn !== null" class="order">
    <svg
      viewBox="0 0 24 24"
      role="img"
      :class="{ reversed: view.direction === -1 }"
      :aria-label="t(view.direction === 1 ? 'table.order.clockwise' : 'table.order.anticlockwise')"
    >
      <path :d="shape === 'wide' ? ROUND : ACROSS" />
    </svg>
    <span class="quiet">{{ t('table.order.next') }}</span>
    <b v-if="next === undefined">{{ t('table.order.unpicked') }}</b>
    <b v-else-if="isPlayed && next === view.own?.seat" class="you">{{ t('table.order.you') }}</b>
    <bdi v-else class="clipped" translate="no">{{ names[next] }}</bdi>
  </p>
</template>

<style scoped>
.order {
  display: flex;
  flex-direction: var(--flow, row);
  align-items: center;
  gap: 0 0.35em;
  width: var(--flank, auto);
  min-width: 0;
  font-size: 0.66em;
  line-height: 1.2;
  text-align: center;
}

svg {
  flex: none;
  width: 1.8em;
  fill: none;
  stroke: var(--brass);
  stroke-width: 2.4;
  stroke-linecap: round;
  stroke-linejoin: round;
  transition: scale 0.4s var(--ease);
}

.reversed {
  scale: -1 1;
}

bdi,
b {
  max-width: 100%;
  font-weight: 700;
}

.you {
  color: var(--brass);
}
</style>
