<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { computed, inject, onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Options } from '@core/rules/options'
import { LARGE_PRINT } from '@renderer/cards/large-print'
import { t } from '@renderer/locales/i18n'
import { type Shape, useShape } from '@renderer/ui/useShape'
import CardButton from './CardButton.vue'
import { type HandLayout, layOutHand } from './hand-layout'
import { useMoveInput } from './useMoveInput'
import type { OwnCard } from './useOwnCards'

/** A card's width in rem: in a small hand, and in one that needs the room. */
const CARD_REM: Record<Shape, [small: number, large: number]> = {
  wide: [7.4, 6.6],
  tall: [5, 3.9],
  flat: [5.4, 3.9],
}

const props = defineProps<{ cards: OwnCard[]; rules: Options; seat: number; judged: boolean }>()

const { shape, rem } = useShape()
const isLargePrint = inject(LARGE_PRINT, null)
// Measured on a ruler, since the hand's own height follows from the measurement.
const ruler = useTemplateRef('ruler')
const room = shallowRef(0)
const measure = (): void => void (room.value = ruler.value?.getBoundingClientRect().width ?? 0)
onMounted(measure)
// A new height resizes the pile's room, which is observed too. Within one frame a browser takes that for a loop.
useResizeObserver(ruler, () => requestAnimationFrame(measure))

const layout = computed(() => {
  const stacks = props.cards.map(({ cards }) => cards)
  const sized = (size: number): HandLayout =>
    layOutHand(stacks, room.value, size * rem.value, isLargePrint?.value)
  const [roomy, tight] = CARD_REM[shape.value]
  const preferred = sized(roomy)
  return preferred.rows === 1 ? preferred : sized(tight)
})

function styleAt(index: number): Record<string, string | number> {
  const { x = 0, y = 0, width = 0, height = 0, lean = 0 } = layout.value.places[index] ?? {}
  return { translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px`, '--lean': lean }
}
const { isPlayed } = useMoveInput()
</script>

<template>
  <div
    class="own-hand"
    :class="{ 'two-rows': layout.rows > 1, apart: layout.isApart }"
    role="group"
    :aria-label="t(isPlayed ? 'table.yourHand' : 'table.replayed.hand')"
    :data-spot="`hand-${seat}`"
    :style="{ '--card': `${layout.card}px`, height: `${layout.height}px` }"
  >
    <div ref="ruler" />
    <CardButton
      v-for="card in room ? cards : []"
      :key="card.key"
      :card="card"
      :rules="rules"
      :judged="judged"
      :compact="layout.isApart"
      :style="styleAt(card.index)"
    />
  </div>
</template>

<style scoped>
.own-hand {
  --count-size: max(0.8rem, var(--card) * 0.15);
  --count-top: 64%;
  --count-left: 3%;

  position: relative;
  z-index: 3;
  align-self: center;
  grid-area: hand;
}

/* Only the top of the back row shows. */
.two-rows {
  --count-top: 3%;
  --count-left: 31%;
}

/* In place of the suit, which says nothing of a stack. */
.apart {
  --count-top: 64%;
  --count-left: -2%;
  --count-padding: 0.1em;
}

.apart :deep(.stacked .playing-card > path) {
  visibility: hidden;
}

/* Two badges fill the foot. */
.apart :deep(.many-badges) {
  --count-top: 93%;
}

.card-button {
  position: absolute;
  transition: translate 0.2s var(--ease);
}
</style>
