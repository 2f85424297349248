import { moveInWords, type Note } from '@renderer/features/game'
import { t } from '@renderer/locales/i18n'
import { labels, percent, sentences } from '@renderer/locales/prose'
import type { ReasonedSlip } from './past-game'
import { reasonInWords } from './reason-words'

export const costInWords = ({ cost }: ReasonedSlip): string => t('review.cost', { cost: percent(cost) })

/** For the position that the slip was made in. It lights the cards of the better move. */
export function noteOn(slip: ReasonedSlip, names: string[]): Note {
  const { reason, best } = slip
  const text = sentences([
    labels([costInWords(slip), reasonInWords(reason, slip, names)]),
    moveInWords('best', best, names),
  ])
  return { text, move: best }
}
