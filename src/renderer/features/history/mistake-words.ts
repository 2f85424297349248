import { moveInWords, type Note } from '@renderer/features/game'
import { t } from '@renderer/locales/i18n'
import { labels, percent, sentences } from '@renderer/locales/prose'
import type { Mistake } from './past-game'
import { reasonInWords } from './reason-words'

export const costInWords = ({ cost }: Mistake): string => t('review.cost', { cost: percent(cost) })

/** For the position that the mistake was made in. It lights the cards of the better move. */
export function noteOn(mistake: Mistake, names: string[]): Note {
  const { reason, best } = mistake
  const text = sentences([
    labels([costInWords(mistake), reasonInWords(reason, mistake, names)]),
    moveInWords('best', best, names),
  ])
  return { text, move: best }
}
