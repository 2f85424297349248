<script setup lang="ts">
import { computed } from 'vue'
import { isWon, type LadderResult } from '@core/challenges/shared/results'
import { RUNGS } from '@core/challenges/shared/rungs'
import { t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'
import { useRatings } from '@renderer/session/challenges'
import { useChallenge } from './useChallenge'

/** The latest result. */
const props = defineProps<{ result: LadderResult }>()

const { play, leave } = useChallenge('ladder')
const ratings = useRatings()
const hasWon = computed(() => isWon(props.result))
const isAtTop = computed(() => hasWon.value && props.result.rung === RUNGS.at(-1)?.character)
const change = computed(() => {
  const [before, rating] = ratings.value.slice(-2)
  if (before === undefined || rating === undefined) return null
  const way = rating === before ? 'stays' : rating > before ? 'rises' : 'falls'
  return t(`ladder.${way}`, { by: Math.abs(rating - before), rating })
})
</script>

<template>
  <p class="said" aria-live="polite">{{ sentences([isAtTop && t('ladder.top'), change]) }}</p>
  <button v-if="!hasWon" type="button" class="button primary" @click="play({ rung: result.rung })">
    {{ t('ladder.again') }}
  </button>
  <!-- The next rung is reached by way of the ladder's page, which tells its rules. -->
  <button type="button" class="button" :class="{ primary: hasWon }" @click="leave">
    {{ t(hasWon && !isAtTop ? 'ladder.onwards' : 'ladder.title') }}
  </button>
</template>

<style scoped>
.said {
  width: 100%;
  min-height: 1.35em;
  font-weight: 700;
  text-align: center;
}
</style>
