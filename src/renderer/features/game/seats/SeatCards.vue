<script setup lang="ts">
import { computed } from 'vue'
import type { SeatView } from '@core/engine/shared/view'
import type { Options } from '@core/rules/options'
import TableCard from '@renderer/cards/TableCard.vue'
import { cardName } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import { listed } from '@renderer/locales/prose'
import { faceUpSlots, keyed } from '../slots'

const props = defineProps<{ cards: SeatView; rules: Options; places: number }>()

const slots = computed(() =>
  keyed(
    faceUpSlots(props.cards.faceUp, props.rules.tableCards, props.cards.stacks).map((stack) => ({ stack })),
    ({ stack }) => stack[0] ?? '',
  ),
)
const label = computed(() => {
  const { faceUp, faceDown } = props.cards
  if (faceUp.length === 0) return t('seat.faceDownOnly', { faceDown })
  return t('seat.tableCards', { faceUp: listed(faceUp.map(cardName)), faceDown })
})
</script>

<template>
  <div class="seat-cards" role="img" :aria-label="label" :style="{ '--places': places }">
    <span v-for="place in places" :key="place" class="place" :style="{ gridColumn: place }">
      <TableCard v-if="place <= cards.faceDown" :cards="[]" :rules="rules" />
    </span>
    <TableCard
      v-for="({ key, stack }, index) in slots"
      :key="key"
      class="face-up"
      :cards="stack"
      :rules="rules"
      :style="{ gridColumn: index + 1 }"
      compact
    />
  </div>
</template>

<style scoped>
.seat-cards {
  display: grid;
  min-width: 0;
  justify-content: center;
  gap: var(--lift);
  grid-template-columns: repeat(var(--places), minmax(0, var(--seat-card)));
  --lift: calc(var(--seat-card) * 0.14);
}

.seat-cards > * {
  align-self: start;
  grid-row: 1;
}

.place {
  margin-top: var(--lift);
  translate: 4%;
  aspect-ratio: 5 / 7;
  border-radius: var(--card-radius);
  box-shadow: inset 0 0 0 1px var(--line);
}

.face-up {
  translate: -4%;
}
</style>
