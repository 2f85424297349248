import { standingsOf } from '@renderer/features/evening'
import { t } from '@renderer/locales/i18n'
import { gameOf, type Situation, stakesOf } from './stakes'

/** Such as "Round 3 of 5". Between games it names the next. */
export function gameInWords(situation: Situation): string {
  const { evening, dealtIn } = situation
  if (evening.isOver) return t('evening.title')
  const { game, games } = gameOf(situation)
  const kind = evening.tables ? 'round' : 'game'
  const name = evening.finals
    ? t('television.finals')
    : t(games ? `television.${kind}Of` : `television.${kind}`, { game, games })
  return dealtIn ? name : t('television.next', { name })
}

export function stakesInWords(situation: Situation): string {
  const stakes = stakesOf(situation)
  if (!stakes) return ''
  const [leader] = standingsOf(situation)
  const points = 'points' in stakes ? stakes.points : undefined
  return t(`television.stakes.${stakes.kind}`, { ...stakes, name: leader?.name }, points)
}
