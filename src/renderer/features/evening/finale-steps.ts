import type { EveningReport } from '@core/library/shared/evenings'
import { loserOf } from '@core/party/shared/evening'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { foolTitle } from '@renderer/session/characters'
import { tableName } from '@renderer/session/names'
import { awardsInWords, type Portrayed } from './award-words'
import { lengthInWords } from './length-words'
import { standingsOf, wasWonInFinal } from './report'

const PLACES = ['first', 'second', 'third'] as const

/** How long each kind of step is shown. No setting changes these, so that a room's screens keep together. */
export const STEP_MS = { opening: 3000, award: 4500, loser: 5500, third: 4500, second: 4500, first: 7000 }

export interface FinaleStep {
  kind: keyof typeof STEP_MS
  /** What is about to be revealed. */
  title: string
  name: string
  detail: string
  /** Who is shown alone, for an award or as the loser. */
  player?: Portrayed
  /** On the podium: how many of the top places are still a secret. */
  veiled?: number
}

/** Each award, the loser, and then third, second and first. A loser among the top three is shown only once. */
export function finaleSteps(report: EveningReport): FinaleStep[] {
  const { evening } = report
  const ranked = standingsOf(report)
  const loser = ranked.find(({ id }) => id === loserOf(evening))
  const hadFinals = wasWonInFinal(evening)

  const opening: FinaleStep = {
    kind: 'opening',
    title: tableName(report.name),
    name: t('evening.finale.opening'),
    detail: lengthInWords(evening),
  }
  const awards = awardsInWords(report).map(({ title, deed, winner }): FinaleStep => ({
    kind: 'award',
    title,
    name: winner.name,
    detail: deed,
    player: winner,
  }))
  const lost: FinaleStep | undefined = loser && {
    kind: 'loser',
    title: t('evening.finale.loser'),
    name: loser.name,
    detail: labels([
      foolTitle({ settings: report }),
      hadFinals ? t('evening.finale.lostFinal') : t('evening.points', loser.points),
    ]),
    player: loser,
  }
  const places = PLACES.flatMap((kind, place): FinaleStep[] => {
    const line = ranked[place]
    if (!line || line === loser) return []
    const detail =
      hadFinals && evening.finals?.title?.includes(line.id)
        ? t(`evening.finale.${place === 0 ? 'wonFinal' : 'placedInFinal'}`)
        : t('evening.points', line.points)
    return [{ kind, title: t(`evening.finale.${kind}`), name: line.name, detail, veiled: place }]
  })
  return [opening, ...awards, ...(lost ? [lost] : []), ...places.reverse()]
}
