<script setup lang="ts">
import { computed } from 'vue'
import { dateOf } from '@core/challenges/shared/calendar'
import { lineUpOn } from '@core/challenges/shared/daily'
import { t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'
import { useDailyDeal } from '@renderer/session/challenges'
import { useProgress } from '@renderer/session/progress'
import AppDialog from '@renderer/ui/AppDialog.vue'
import DailyScore from './DailyScore.vue'
import DailyWeek from './DailyWeek.vue'
import LineUpCard from './LineUpCard.vue'
import { useChallenge } from './useChallenge'
import WaitingGame from './WaitingGame.vue'
import { dayInWords } from './words'

const progress = useProgress()
const { waiting, play } = useChallenge('daily')
const { now, date, streak, result } = useDailyDeal()
const note = computed(() => {
  if (waiting.value) return date.value === dateOf(now.value) ? 'daily.waiting' : 'daily.overdue'
  return result.value ? 'daily.tomorrow' : 'daily.about'
})
</script>

<template>
  <AppDialog v-if="progress.isLoaded" :title="t('daily.title')">
    <LineUpCard :heading="dayInWords(date)" :line-up="lineUpOn(date)" :tells-rules="!result">
      <div v-if="result" class="score row"><DailyScore :key="date" :result="result" /></div>
    </LineUpCard>
    <DailyWeek :today="now" />
    <p>
      <b class="streak">{{
        sentences([
          t('daily.streak', streak.current),
          streak.best > streak.current && t('daily.best', streak.best),
        ])
      }}</b>
      <span class="quiet">{{ t(note) }}</span>
    </p>
    <template v-if="!result" #actions>
      <WaitingGame v-if="waiting" kind="daily" />
      <button v-else type="button" class="button primary" @click="play({ dealtAt: now })">
        {{ t('daily.play') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.score {
  flex-wrap: wrap;
  justify-content: center;
  font-size: 0.95rem;
}

.streak {
  display: block;
}
</style>
