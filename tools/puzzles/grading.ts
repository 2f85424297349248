import { must } from '@core/base/result'
import { type Action, isLaying, rankIn } from '@core/bots/simulator/action'
import { cardsInPlay, seatOf } from '@core/engine/game'
import { IDEAS, PLAYER, type PuzzleIdea } from '@core/puzzles/puzzle'
import { ofRank, rankOf } from '@core/rules/cards'
import { isWild } from '@core/rules/powers'
import type { LineDecision, WinningLine } from './winning-line'

const BIAS_TO_NORMAL = 3

/**
 * How unlikely, in bits, a fallible player is to find the whole line. That player is drawn to Normal's move, and is
 * put off a wrong move the less, the longer its refutation is.
 */
export function difficultyOf({ decisions }: WinningLine): number {
  const bits = decisions.reduce((sum, { action, normalMove, wrong }) => {
    const pull = (move: Action): number => (move === normalMove ? BIAS_TO_NORMAL : 1)
    const astray = wrong.reduce(
      (all, { action, refutedIn }) => all + (pull(action) * refutedIn) / (refutedIn + 2),
      0,
    )
    return sum + Math.log2(1 + astray / pull(action))
  }, 0)
  return Math.round(bits * 10) / 10
}

function isWildPlay({ before, move }: LineDecision): boolean {
  return move.type === 'play' && isWild(before.rules, rankOf(must(move.cards[0])))
}

const passesOver = ({ action, normalMove }: LineDecision): boolean =>
  isLaying(action) && rankIn(action) > rankIn(normalMove)

const SHOWS: Record<PuzzleIdea, (decision: LineDecision) => boolean> = {
  pickUp: ({ move, normalMove }) => move.type === 'pickUp' && isLaying(normalMove),
  four: ({ events }) =>
    events.some((event) => event.type === 'burned' && event.by === 'fourOfAKind') &&
    events.every(({ type }) => type !== 'ended'),
  gift: ({ events }) => events.some(({ type }) => type === 'gave'),
  blind: ({ move, events }) => move.type === 'flip' && events.some(({ type }) => type === 'ended'),
  split: (decision) => {
    const { before, move } = decision
    if (move.type !== 'play' || isWildPlay(decision)) return false
    return ofRank(cardsInPlay(seatOf(before, PLAYER)), rankOf(must(move.cards[0]))).length > move.cards.length
  },
  wild: (decision) => passesOver(decision) && isWildPlay(decision),
  high: (decision) => passesOver(decision) && !isWildPlay(decision),
  order: () => true,
}

export function ideaOf({ decisions }: WinningLine): PuzzleIdea {
  return must(IDEAS.find((idea) => decisions.some(SHOWS[idea])))
}
