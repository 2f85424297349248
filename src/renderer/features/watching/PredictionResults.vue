<script setup lang="ts">
import { computed } from 'vue'
import { finishingOrder } from '@core/party/shared/evening'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import { predictionAmong, predictionInWords } from './prediction'

const visit = useVisit()

/** The reader's predictions at the tables that have finished. */
const judged = computed(() => {
  const view = visit.table
  if (!view?.game) return []
  const { phase, places } = view.game
  const shown = { seats: view.seats, phase, places: finishingOrder(places, view.walkedOut ?? []) }
  const others = visit.tables.filter(({ gameNumber }) => gameNumber !== view.gameNumber)
  return [shown, ...others].flatMap((table) => {
    const seats = table.seats.map((seat) => visit.shown.find(({ id }) => id === seat.id) ?? seat)
    return (table.phase === 'over' && predictionAmong(seats, table.places, view)) || []
  })
})
const words = computed(() => {
  const [first, second] = judged.value
  const right = judged.value.filter(({ cameTrue }) => cameTrue).length
  return second
    ? t('predicting.tally', { right, made: judged.value.length })
    : first && predictionInWords(first)
})
</script>

<template>
  <p v-if="words" class="prediction-results">{{ words }}</p>
</template>

<style scoped>
.prediction-results {
  width: 100%;
  color: var(--brass);
  font-size: 0.9rem;
  font-weight: 700;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
