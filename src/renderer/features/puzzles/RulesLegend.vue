<script setup lang="ts">
import { computed } from 'vue'
import { type Puzzle, rulesOf } from '@core/puzzles/puzzle'
import { JOKER, ofRank, RANKS } from '@core/rules/cards'
import { burnCountOf } from '@core/rules/options'
import TableCard from '@renderer/cards/TableCard.vue'
import { badgesInWords, ranks } from '@renderer/cards/words'
import { specialRanks } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'

const { puzzle } = defineProps<{ puzzle: Puzzle }>()

const rules = computed(() => rulesOf(puzzle))
/** The other rules that this puzzle could turn on. */
const twists = computed(() => {
  const { freePickUp, fourOfAKind, faceUpPenalty, handIntoFaceUp, runsThroughMirrors } = rules.value
  const faceUp = [...puzzle.player.faceUp, ...puzzle.rival.faceUp]
  const seen = [...puzzle.pile, ...puzzle.player.hand, ...puzzle.rival.hand, ...faceUp]
  const hasFour = RANKS.some((rank) => ofRank(seen, rank).length >= burnCountOf(rules.value))
  return sentences([
    t(freePickUp ? 'puzzles.twist.freePickUp' : 'puzzles.twist.mustPlay'),
    hasFour && fourOfAKind !== 'off' && t(`puzzles.twist.${fourOfAKind}`),
    hasFour && Boolean(runsThroughMirrors) && t('puzzles.twist.runsThroughMirrors'),
    faceUp.length > 0 && faceUpPenalty && t('puzzles.twist.faceUpPenalty'),
    faceUp.length > 0 && Boolean(handIntoFaceUp) && t('puzzles.twist.handIntoFaceUp'),
  ])
})
</script>

<template>
  <ul class="legend" :aria-label="t('puzzles.legend')">
    <li v-for="rank in specialRanks(rules)" :key="rank">
      <TableCard :cards="[rank === JOKER ? 'XR' : `${rank}S`]" :rules="rules" compact />
      <span class="visually-hidden">{{ ranks(rank) }}</span>
      <span>{{ badgesInWords(rules, rank) }}</span>
    </li>
    <li class="quiet">{{ twists }}</li>
  </ul>
</template>

<style scoped>
.legend {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-content: center;
  gap: 0.1em 0.9em;
  font-size: 0.8rem;
  line-height: 1.15;
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.35em;
}

.table-card {
  flex: none;
  width: 1.4em;
}

[data-shape='tall'] .legend {
  justify-content: center;
  text-align: center;
}

[data-shape='wide'] .legend {
  font-size: 0.95rem;
}

[data-shape='wide'] .table-card {
  width: 1.8em;
}
</style>
