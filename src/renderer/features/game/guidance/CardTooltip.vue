<script setup lang="ts">
import { computed } from 'vue'
import { type Card, rankOf } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import TableCard from '@renderer/cards/TableCard.vue'
import { cardNoun, powersInWords } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import { useBack } from '@renderer/ui/back'
import { useAnnouncement } from '@renderer/ui/notices'

const props = defineProps<{ card: Card | 'faceDown'; rules: Options }>()
const emit = defineEmits<{ close: [] }>()

const words = computed(() => {
  const { card, rules } = props
  if (card === 'faceDown') return t('held.faceDown')
  return powersInWords(rules, rankOf(card)) || t('held.plain', { rank: cardNoun(card) })
})

useAnnouncement(() => words.value)
useBack('choice', () => emit('close'))
</script>

<template>
  <div class="card-tooltip row" role="tooltip">
    <TableCard :cards="card === 'faceDown' ? [] : [card]" :rules="rules" />
    <p>{{ words }}</p>
  </div>
</template>

<style scoped>
/* Above the player's own cards, where the finger is, and clear of the pile. */
.card-tooltip {
  --gap: 0.8rem;

  position: absolute;
  z-index: 25;
  bottom: 12.5rem;
  width: fit-content;
  max-width: min(28rem, 100% - 1rem);
  margin: auto;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--brass);
  border-radius: 1rem;
  background: var(--night);
  box-shadow: 0 0.4rem 1.2rem var(--shade);
  font-weight: 600;
  line-height: 1.3;
  animation: appear 0.2s var(--ease);
  inset-inline: 0;
  pointer-events: none;
}

.table-card {
  flex: none;
  width: 3.4rem;
}

[data-shape='flat'] .card-tooltip {
  bottom: 10rem;
}

[data-shape='wide'] .card-tooltip {
  font-size: 1.15rem;
}
</style>
