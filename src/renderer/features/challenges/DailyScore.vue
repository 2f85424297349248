<script setup lang="ts">
import type { DailyResult } from '@core/challenges/shared/results'
import { t } from '@renderer/locales/i18n'
import { useDailyOutcome } from './useDaily'
import { showingInWords } from './words'

const props = defineProps<{ result: DailyResult }>()

const { benchmark, level, copy, watchBenchmark } = useDailyOutcome(() => props.result)
</script>

<template>
  <p class="said" aria-live="polite">
    <b>{{ result.gaveUp ? t('daily.youGaveUp') : showingInWords('yours', result) }}</b>
    <span v-if="benchmark">{{ showingInWords('theirs', benchmark) }}</span>
    <span v-else class="quiet">{{
      t(benchmark === null ? 'daily.failed' : 'daily.playing', { level })
    }}</span>
  </p>
  <button type="button" class="button primary" :disabled="benchmark === undefined" @click="copy">
    {{ t('daily.copy') }}
  </button>
  <button type="button" class="button" :disabled="!benchmark" @click="watchBenchmark">
    {{ t('daily.watch', { level }) }}
  </button>
</template>

<style scoped>
.said {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 0.4em;
  width: 100%;
  padding: 0 0.4rem;
  text-align: center;
}
</style>
