import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { PossibleWorlds } from '../knowledge/possible-worlds'
import { type Choice, DRAW, FLIP } from '../simulator/action'
import type { ValueNetwork } from '../value/value-network'
import { Lookahead } from './lookahead'

export interface Estimate {
  choice: Choice
  win: number
  score: number
}

/** A gamble is judged by how it turns out, so it takes more deals. */
const DEALS = { usual: 3, forGamble: 40 }

/** What intuition makes of each choice with no search, averaged over a few deals. */
export function estimateChoices(
  choices: readonly Choice[],
  worlds: PossibleWorlds,
  valueNetwork: ValueNetwork,
  random: Random,
): Estimate[] {
  const onePly = new Lookahead(worlds, valueNetwork, 0)
  const deals = choices.includes(FLIP) || choices.includes(DRAW) ? DEALS.forGamble : DEALS.usual
  const estimated = choices.map((choice) => ({ choice, win: 0, score: 0 }))
  while (onePly.deals < deals) {
    onePly.run(choices, random).forEach(({ win, score }, index) => {
      const estimate = must(estimated[index])
      estimate.win += win / deals
      estimate.score += score / deals
    })
  }
  return estimated
}
