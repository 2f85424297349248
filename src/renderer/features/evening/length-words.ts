import type { Evening } from '@core/party/shared/evening'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { wasWonInFinal } from './report'

/** Such as "After 4 games". */
export const lengthInWords = ({ games, tables }: Evening): string =>
  t(tables ? 'evening.afterRounds' : 'evening.after', games)

/** How long the evening lasted, and whether a final decided it. */
export const endInWords = (evening: Evening): string =>
  labels([lengthInWords(evening), wasWonInFinal(evening) && t('evening.finale.wonFinal')])
