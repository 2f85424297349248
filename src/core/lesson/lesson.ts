import { must } from '@core/base/result'
import { apply } from '@core/engine/apply'
import { type Game, type Outcome, seatOf } from '@core/engine/game'
import type { Move, SeatMove } from '@core/engine/shared/moves'
import { commonRank, ofRank, type Rank } from '@core/rules/cards'
import type { Rules } from '@core/rules/presets'
import { stackedFor } from './deck-stacking'
import { type LessonLine, lineFor, type Topic } from './line'
import { featuredRanks, isSpecial, opening, PUPIL, TUTOR } from './setup'
import { tutorMove } from './tutor'

const LONGEST_REHEARSAL = 40

/**
 * A hand against a tutor, under any rules. There is no script to fall out of: the pupil may make any legal move,
 * and before each move the cards that they cannot see are arranged to bring up whatever is still to be learned.
 */
export class Lesson {
  readonly learned = new Set<Topic | Rank | 'quickDraw'>()
  /** While the tutor moves it is null, unless it explains the special card that the pupil has just played. */
  line: LessonLine | null
  /** The line's move, while that is the pupil's to make. */
  suggestion: Move | undefined
  /** The line is the lesson's first, which the aim of the game goes with. */
  opens = true
  /** A special card that the pupil has just played unasked. */
  private unexplained: Rank | null = null
  /** A special card that the pupil has just played for the first time, asked or not. */
  private newRank: Rank | null = null

  constructor(dealt: Outcome) {
    this.line = lineFor(dealt.game, this.learned)
    this.suggestion = this.line?.move
  }

  tutorMove(game: Game): Move | null {
    return tutorMove(game, this.learned)
  }

  /** The game that this move is to be made in. */
  stackedFor(game: Game, move: SeatMove): Game {
    return stackedFor(game, move, this.learned)
  }

  observe(move: SeatMove, { game, events }: Outcome): void {
    if (move.seat === PUPIL) this.noteLearned(move, { game, events })
    const next = lineFor(game, this.learned)
    const rank = next ? next.topic !== 'stuck' && this.unexplained : this.newRank
    const line = next ?? this.line
    this.line = line && rank ? { topic: 'played', rank, move: line.move, demand: line.demand } : next
    this.suggestion = next?.move
    if (next && this.learned.size > 0) this.opens = false
  }

  private noteLearned(move: SeatMove, { game, events }: Outcome): void {
    const { line, learned } = this
    const rank = move.type === 'play' ? commonRank(move.cards) : null
    const isNew = rank !== null && isSpecial(game.rules, rank) && !learned.has(rank)
    this.unexplained = isNew && !(line?.topic === 'power' && line.rank === rank) ? rank : null
    this.newRank = isNew ? rank : null
    if (isNew) learned.add(rank)
    if (line?.tellsOfQuickDraw) learned.add('quickDraw')
    if (!line || 'rank' in line) return
    const hasPickedUp = events.some(({ type }) => type === 'pickedUp')
    if (line.topic === 'stuck' ? hasPickedUp : move.type === line.move.type) learned.add(line.topic)
  }
}

/** The deal for a lesson. Its deck runs out just as the last featured card has been drawn. */
export const stageLesson = (rules: Rules): Outcome => opening(rules, deckNeeded(opening(rules, Infinity)))

/** Rehearses the lesson with every spare card in the deck, and counts those that it took. */
function deckNeeded(dealt: Outcome): number {
  const lesson = new Lesson(dealt)
  const featured = featuredRanks(dealt.game.rules)
  let { game } = dealt
  const hasCome = (rank: Rank): boolean =>
    lesson.learned.has(rank) || ofRank(seatOf(game, PUPIL).hand, rank).length > 0
  const isDone = (): boolean => lesson.learned.has('lead') && featured.every(hasCome)
  while (!isDone() && game.phase !== 'over' && game.step < LONGEST_REHEARSAL) {
    const theirs = lesson.tutorMove(game)
    const move = theirs ? { ...theirs, seat: TUTOR } : { ...must(lesson.suggestion), seat: PUPIL }
    const outcome = apply(lesson.stackedFor(game, move), move)
    if (!outcome.ok) break
    lesson.observe(move, outcome.value)
    game = outcome.value.game
  }
  return dealt.game.deck.length - game.deck.length
}
