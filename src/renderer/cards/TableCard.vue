<script setup lang="ts">
import { computed } from 'vue'
import { type Card, rankOf } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import { badgesOf } from './badges'
import PlayingCard from './PlayingCard.vue'

/** A card, or a stack of one rank, as it lies on the table. With no cards it lies face down. */
const props = defineProps<{ cards: Card[]; rules: Options; compact?: boolean }>()

const badges = computed(() => (props.cards[0] ? badgesOf(props.rules, rankOf(props.cards[0])) : []))
</script>

<template>
  <span
    class="table-card"
    :class="{ stacked: cards.length > 1, 'many-badges': badges.length > 1 }"
    :data-cards="cards.join(' ')"
  >
    <PlayingCard :card="cards[0]" :badges="badges" :compact="compact" />
    <span v-if="cards.length > 1" class="count" aria-hidden="true">×{{ cards.length }}</span>
  </span>
</template>

<style scoped>
.table-card {
  position: relative;
  display: block;
  border-radius: var(--card-radius);
  box-shadow: var(--card-shadow);
}

.stacked {
  box-shadow:
    0 -0.1rem 0 var(--art-edge),
    0 -0.22rem 0 var(--ivory),
    var(--card-shadow);
}

.count {
  position: absolute;
  z-index: 1;
  top: var(--count-top, calc(100% - 0.9em));
  left: var(--count-left, -0.2em);
  padding: 0.05em var(--count-padding, 0.32em);
  border: 1px solid var(--ivory);
  border-radius: 1em;
  background: var(--ink);
  color: var(--ivory);
  font-size: var(--count-size, 0.75rem);
  font-weight: 800;
  line-height: 1.2;
}
</style>
