<script setup lang="ts">
import { computed } from 'vue'
import { rankOf } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import TableCard from '@renderer/cards/TableCard.vue'
import { badgesInWords, cardName } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import { useDragging } from './useDragging'
import { useMoveInput } from './useMoveInput'
import type { OwnCard } from './useOwnCards'

const props = defineProps<{
  card: OwnCard
  rules: Options
  /** It is time to choose among these cards, so those that will not do recede. */
  judged: boolean
  /** Another card lies on it. */
  covered?: boolean
  compact?: boolean
}>()

const moveInput = useMoveInput()
const dragging = useDragging()
const usable = computed(() => moveInput.canUse(props.card))
const offset = computed(() => (dragging.carries(props.card) ? dragging.offset.value : null))

const label = computed(() => {
  const { cards, index } = props.card
  const [first] = cards
  if (!first) return t('card.faceDown', { number: index + 1 })
  const power = badgesInWords(props.rules, rankOf(first))
  const named = { card: cardName(first), n: cards.length - 1, power }
  if (cards.length > 1) return t(power ? 'card.poweredStack' : 'card.stack', named)
  return power ? t('card.powered', named) : named.card
})

function click(event: MouseEvent): void {
  if (!dragging.isEndOfDrag(event)) moveInput.press(props.card)
}
</script>

<template>
  <button
    type="button"
    class="card-button"
    :class="{
      playable: usable && !moveInput.arranging.draft.value,
      receding: judged && !usable,
      chosen: moveInput.isChosen(card),
      hinted: moveInput.isHinted(card),
      dragged: offset,
    }"
    :disabled="covered || !moveInput.isPlayed"
    :aria-label="label"
    :aria-disabled="!usable"
    :aria-pressed="moveInput.isChosen(card) || undefined"
    :data-key="card.key"
    @pointerdown="dragging.grab(card, $event)"
    @click="click"
  >
    <span class="holder" :style="offset && { translate: `${offset.x}px ${offset.y}px` }">
      <TableCard :cards="card.cards" :rules="rules" :compact="compact" />
    </span>
  </button>
</template>

<style scoped>
/* The button is only the part of the card that shows. The picture spills past it, and takes no touches. */
.card-button {
  position: relative;
  display: block;
  width: var(--card);
  height: calc(var(--card) * 1.4);
  outline: none;
  touch-action: none;
}

.holder {
  --rise: 0%;

  position: absolute;
  top: 0;
  left: 0;
  width: var(--card);
  pointer-events: none;
  rotate: calc(var(--lean, 0) * 4deg);
  transition: translate 0.16s var(--ease);
  translate: 0 calc(var(--lean, 0) * var(--lean, 0) * 4% - var(--rise));
}

.table-card::after {
  position: absolute;
  border-radius: inherit;
  content: '';
  inset: 0;
}

.playable .holder {
  --rise: 6%;
}

.playable .table-card::after {
  box-shadow:
    0 0 0 0.14rem var(--brass),
    0 0 0.6rem var(--brass-glow);
}

.receding .table-card::after {
  background: var(--felt-dark);
  opacity: 0.36;
}

@media (hover: hover) {
  [aria-disabled='false']:hover .holder {
    --rise: 11%;
  }
}

.card-button.chosen .holder {
  --rise: 17%;
}

.chosen .table-card::after {
  box-shadow: 0 0 0 0.22rem var(--brass);
}

.card-button:focus-visible .table-card::after {
  box-shadow:
    0 0 0 0.16rem var(--night),
    0 0 0 0.34rem var(--ivory);
}

/* A hint's choice: a pointer above the card. */
.hinted .holder::after {
  position: absolute;
  top: -0.55rem;
  left: 12%;
  width: 1.3rem;
  height: 1rem;
  background: var(--ember);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
  content: '';
}

.hinted .table-card::after {
  box-shadow: 0 0 0 0.22rem var(--ember);
}

.dragged {
  z-index: 20;
}

.dragged .holder {
  transition: none;
  will-change: translate;
}
</style>
