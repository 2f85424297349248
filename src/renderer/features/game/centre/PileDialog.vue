<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { byWorth } from '@core/rules/powers'
import TableCard from '@renderer/cards/TableCard.vue'
import { cardName } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'

const props = defineProps<{ which: 'pile' | 'burned'; view: GameView }>()

const cards = computed(() => {
  const { pile, burnedCards, rules } = props.view
  return props.which === 'pile' ? pile.toReversed() : byWorth(rules, burnedCards)
})
</script>

<template>
  <AppDialog :title="t(`table.heap.${which}.title`)" wide>
    <p class="quiet">{{ t(`table.heap.${which}.order`, cards.length) }}</p>
    <ol v-if="cards.length" class="cards">
      <li v-for="(card, index) in cards" :key="index">
        <TableCard :cards="[card]" :rules="view.rules" compact role="img" :aria-label="cardName(card)" />
      </li>
    </ol>
  </AppDialog>
</template>

<style scoped>
.cards {
  display: grid;
  gap: 0.5rem;
  grid-template-columns: repeat(auto-fill, minmax(2.7rem, 1fr));
}

[data-shape='wide'] .cards {
  grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
}
</style>
