<script setup lang="ts">
import type { Card } from '@core/rules/cards'
import PlayingCard from '@renderer/cards/PlayingCard.vue'
import { cardNoun } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import { nounList } from '@renderer/locales/prose'

/** The wild cards that everyone saw go under the deck. They stick out of it, as a reminder. */
defineProps<{ cards: Card[] }>()
</script>

<template>
  <span
    class="under-deck"
    role="img"
    :aria-label="t('log.startCard.under', { card: nounList(cards.map(cardNoun)) })"
  >
    <span v-for="(card, index) in cards" :key="index"><PlayingCard :card="card" compact /></span>
  </span>
</template>

<style scoped>
.under-deck {
  --width: calc(var(--centre-card) * 0.22);

  position: absolute;
  z-index: -1;
  top: calc(var(--width) * -0.8);
  display: flex;
  justify-content: center;
  width: calc(var(--centre-card) * 0.5);
}

span span {
  flex: 0 1 var(--width);
  min-width: 0;
}

.playing-card {
  width: var(--width);
}
</style>
