<script setup lang="ts">
import { computed } from 'vue'
import { isWon, type LadderResult } from '@core/challenges/shared/results'
import { RUNGS } from '@core/challenges/shared/rungs'
import { t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'
import { useChallenge, useRatings } from './useChallenge'

/** The latest result. */
const props = defineProps<{ result: LadderResult }>()

const { play, leave } = useChallenge('ladder')
const ratings = useRatings()
const hasWon = computed(() => isWon(props.result))
const next = computed(
  () => RUNGS[RUNGS.findIndex(({ character }) => character === props.result.rung) + Number(hasWon.value)],
)
const change = computed(() => {
  const [before, rating] = ratings.value.slice(-2)
  if (before === undefined || rating === undefined) return null
  const way = rating === before ? 'stays' : rating > before ? 'rises' : 'falls'
  return t(`ladder.${way}`, { by: Math.abs(rating - before), rating })
})
</script>

<template>
  <p class="said" aria-live="polite">{{ sentences([!next && t('ladder.top'), change]) }}</p>
  <button v-if="next" type="button" class="button primary" @click="play({ rung: next.character })">
    {{ hasWon ? t('ladder.play', { name: t(`character.names.${next.character}`) }) : t('ladder.again') }}
  </button>
  <button type="button" class="button" @click="leave">{{ t('ladder.title') }}</button>
</template>

<style scoped>
.said {
  width: 100%;
  min-height: 1.35em;
  font-weight: 700;
  text-align: center;
}
</style>
