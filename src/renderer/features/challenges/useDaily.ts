import { computedAsync } from '@vueuse/core'
import { computed, type ComputedRef, type Ref } from 'vue'
import { must, ok } from '@core/base/result'
import { dateOf } from '@core/challenges/shared/calendar'
import { type Benchmark, BENCHMARK_LEVEL } from '@core/challenges/shared/daily'
import type { DailyResult } from '@core/challenges/shared/results'
import { useReplay } from '@renderer/features/history'
import { t } from '@renderer/locales/i18n'
import { useToday } from '@renderer/session/challenges'
import { useDialogs } from '@renderer/session/dialogs'
import { levelName } from '@renderer/session/names'
import { copyText, hosting } from '@renderer/session/platform'
import { useNotices } from '@renderer/ui/notices'
import { lineToShare } from './words'

export interface DailyOutcome {
  /** Undefined while it is being played, and null if it could not be. */
  benchmark: Ref<Benchmark | null | undefined>
  level: ComputedRef<string>
  line: ComputedRef<string>
  copy(): Promise<void>
  watchBenchmark(): void
}

export function useDailyOutcome(result: () => DailyResult): DailyOutcome {
  const [notices, dialogs, replay] = [useNotices(), useDialogs(), useReplay()]
  const { streak } = useToday()
  const level = computed(() => levelName(BENCHMARK_LEVEL))
  const date = computed(() => dateOf(result().dealtAt))
  const benchmark = computedAsync(() => must(hosting).benchmark(date.value, level.value))
  const line = computed(() => lineToShare(result(), benchmark.value, streak.value.current))

  async function copy(): Promise<void> {
    await must(copyText)(line.value)
    notices.remark(t('daily.copied'))
  }

  function watchBenchmark(): void {
    dialogs.close('daily')
    void replay.open(t('daily.title'), ok({ document: must(benchmark.value).record, seat: 0 }))
  }

  return { benchmark, level, line, copy, watchBenchmark }
}
