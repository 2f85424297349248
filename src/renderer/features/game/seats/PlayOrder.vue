<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { t } from '@renderer/locales/i18n'
import { useShape } from '@renderer/ui/useShape'
import { useMoveInput } from '../own/useMoveInput'
import { isDuel, nextSeat } from './seat-layout'

/** What the seats cannot show: the direction where they lie in a row, and that the viewer, who has no tag, is next. */
const props = defineProps<{ view: GameView; names: string[] }>()

const { shape } = useShape()
const { isPlayed } = useMoveInput()
const hasArrow = computed(() => shape.value !== 'wide' && props.view.turn !== null && !isDuel(props.view))
const isNext = computed(() => props.view.own !== null && nextSeat(props.view) === props.view.own.seat)
</script>

<template>
  <p v-if="hasArrow || isNext" class="order">
    <svg
      v-if="hasArrow"
      viewBox="0 0 24 24"
      role="img"
      :class="{ reversed: view.direction === -1 }"
      :aria-label="t(view.direction === 1 ? 'table.order.clockwise' : 'table.order.anticlockwise')"
    >
      <path d="M3 12h18m-6-6 6 6-6 6" />
    </svg>
    <template v-if="isNext && view.own">
      <span class="quiet">{{ t('table.order.next') }}</span>
      <b v-if="isPlayed" class="you">{{ t('table.order.you') }}</b>
      <bdi v-else class="clipped" translate="no">{{ names[view.own.seat] }}</bdi>
    </template>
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
