import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'

/** What a table of the finals plays for, in words. Any other table plays for points alone. */
export function stakeAt(table: number, { round, evening }: TableView): string | null {
  if (!round || !evening.finals || evening.finals.stage === 'due') return null
  if (table === 1) return t('tables.stake.title')
  return table === round.tables ? t('tables.stake.hat') : null
}
