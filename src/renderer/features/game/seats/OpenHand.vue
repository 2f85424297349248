<script setup lang="ts">
import { computed } from 'vue'
import { type Card, setsOf } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import { byWorth } from '@core/rules/powers'
import TableCard from '@renderer/cards/TableCard.vue'
import { cardName } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import { listed } from '@renderer/locales/prose'

/** The hand of a lone opponent, laid out to be studied. */
const props = defineProps<{ cards: Card[]; rules: Options; seat: number }>()

/** Past this many, each rank is one stack. */
const MOST_APART = 7

const sorted = computed(() => byWorth(props.rules, props.cards))
const stacks = computed(() =>
  sorted.value.length > MOST_APART ? setsOf(sorted.value) : sorted.value.map((card) => [card]),
)
</script>

<template>
  <div
    class="open-hand"
    role="img"
    :aria-label="t('replay.held.hand', { cards: listed(sorted.map(cardName)) }, cards.length)"
    :data-spot="`hand-${seat}`"
  >
    <TableCard v-for="stack in stacks" :key="stack[0]" :cards="stack" :rules="rules" compact />
  </div>
</template>

<style>
.open-hand {
  display: flex;
  align-items: center;
  gap: 0.2rem;
  min-width: 0;
  grid-area: 1 / 2 / 3;
}

.open-hand .table-card {
  flex: 0 1 var(--open-card);
  min-width: 0;
}

/* The seat's own rules are scoped and go by shape, so these have to outweigh them. */
#app .seat.open-handed {
  --open-card: 2.7rem;
  --seat-card: 1.5rem;

  display: grid;
  width: min(100%, 30rem);
  column-gap: 0.6rem;
  grid-template-columns: 8.2rem minmax(0, 1fr);
}

#app .seat.open-handed > .tag {
  left: 4.5rem;
}

[data-shape='wide'] #app .seat.open-handed {
  --open-card: 4.2rem;
  --seat-card: 2.6rem;

  width: 42rem;
  grid-template-columns: 11rem minmax(0, 1fr);
}
</style>
