<script setup lang="ts">
import type { Review } from '@core/review/shared/review'
import { t } from '@renderer/locales/i18n'
import ChanceGraph from './ChanceGraph.vue'
import MistakeList from './MistakeList.vue'
import type { PastGame } from './past-game'

const props = defineProps<{ game: PastGame; review: Review; names: string[] }>()
const emit = defineEmits<{ seek: [] }>()

function seek(step: number, from?: number): void {
  props.game.show(step, from)
  emit('seek')
}
</script>

<template>
  <div class="review">
    <ChanceGraph
      :review="review"
      :moves="game.record.moves.length"
      :step="game.step"
      :name="game.seat === null ? (names[game.subject] ?? '') : null"
      :progress="game.progress"
      @seek="seek"
    />
    <MistakeList
      v-if="game.mistakes.length > 0"
      :mistakes="game.mistakes"
      :step="game.step"
      :names="names"
      @choose="seek($event, game.subject)"
    />
    <p v-else class="quiet">{{ t(game.progress === null ? 'review.noSlips' : 'review.noSlipsYet') }}</p>
  </div>
</template>

<style scoped>
.review {
  display: grid;
  flex: 1;
  min-height: 0;
  gap: 0.8rem 1.25rem;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 2fr);
}

[data-shape='tall'] .review {
  grid-template: 8.5rem minmax(0, 1fr) / 100%;
}

p {
  align-self: center;
  text-align: center;
}
</style>
