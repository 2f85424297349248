<script setup lang="ts">
import { computed } from 'vue'
import { lineUpOn } from '@core/challenges/shared/daily'
import { rulesOf } from '@core/challenges/shared/rungs'
import { rulesName } from '@renderer/features/house-rules'
import { t } from '@renderer/locales/i18n'
import { dateFormat, useDailyDeal, weekUpTo } from '@renderer/session/challenges'
import { placeName } from '@renderer/session/names'
import { useProgress } from '@renderer/session/progress'
import ModeCard from './ModeCard.vue'

const dayInBrief = dateFormat({ weekday: 'short', day: 'numeric', month: 'short' })

const progress = useProgress()
const { date, streak, result } = useDailyDeal()
const lineUp = computed(() => lineUpOn(date.value))
const days = computed(() => streak.value.current)
const subject = computed(() => {
  if (!result.value) return rulesName(rulesOf(lineUp.value))
  return result.value.gaveUp
    ? t('daily.youGaveUp')
    : t('home.placed', { place: placeName(result.value.place) })
})
const marks = computed(() =>
  weekUpTo(date.value, progress.kept.daily).map((day) => day.result !== undefined && !day.result.gaveUp),
)
</script>

<template>
  <ModeCard
    kind="daily"
    :faces="lineUp.against"
    :caption="dayInBrief(date)"
    :subject="subject"
    :standing="t('home.streak', days)"
    :marks="marks"
  />
</template>
