import { must } from '@core/base/result'
import { normal } from '@core/bots/normal'
import { apply } from '@core/engine/apply'
import { cardsInPlay, type Game, type Outcome, seatOf } from '@core/engine/game'
import { fits } from '@core/engine/pile'
import type { Move } from '@core/engine/shared/moves'
import { type Demand, isAwaited, type PlayerView } from '@core/engine/shared/view'
import { playerView } from '@core/engine/view'
import { type Card, type Rank, rankOf } from '@core/rules/cards'
import { byWorth, isWild } from '@core/rules/powers'
import { isSpecial, PUPIL } from './setup'

export type Topic =
  | 'arrange'
  | 'lead'
  | 'stuck'
  | 'higher'
  | 'set'
  | 'refill'
  | 'fourOfAKind'
  | 'hold'
  | 'onward'
  | 'faceUp'
  | 'faceUpToHand'
  | 'faceDown'
  | 'flipAgain'
  | 'lastCard'

/** What the pupil has been shown so far. A rank stands for its powers. */
export type Learned = ReadonlySet<Topic | Rank | 'quickDraw'>

/** What the lesson says. `played` explains a special card that the pupil has played, and gives no order. */
export type LessonLine = ({ topic: Topic } | { topic: 'power' | 'played'; rank: Rank }) & {
  /** The move that it suggests, and what the pile then asked for. */
  move: Move
  demand: Demand | null
  /** It also tells of the quick draw. */
  tellsOfQuickDraw?: boolean
}

type Play = Extract<Move, { type: 'play' }>

/** The line for a position in which the pupil has to move. It is read off the engine's offer, and so is true of it. */
export function lineFor(game: Game, learned: Learned): LessonLine | null {
  const view = playerView(game, PUPIL)
  if (!isAwaited(view, PUPIL)) return null
  const { rules, pile, demand } = view
  const usual = must(normal({ view }))
  if (usual.type === 'arrange') return { topic: 'arrange', move: usual, demand }
  if (usual.type === 'flip') return { topic: flipTopic(view, learned), move: usual, demand }
  if (usual.type !== 'play') return { topic: 'stuck', move: usual, demand }

  const isNew = (rank: Rank): boolean => isSpecial(rules, rank) && !learned.has(rank)
  // On an empty pile a wild card has nothing to show.
  const shows = (rank: Rank): boolean => isNew(rank) && (pile.length > 0 || !isWild(rules, rank))
  const playable = byWorth(rules, view.own.offer.play)
  const alone = (card: Card): Play => ({ type: 'play', cards: [card] })
  const plays = [...playable.filter((card) => shows(rankOf(card))).map(alone), usual, ...playable.map(alone)]
  const move = plays.find((play) => !leavesStuck(after(game, play).game)) ?? usual
  const rank = rankOf(must(move.cards[0]))
  if (isNew(rank)) return { topic: 'power', rank, move, demand }
  const topic = playTopic(game, view, move, learned)
  // The first line has enough to say, and no quick draw follows a burn.
  const hasRoom = topic !== 'lead' && topic !== 'fourOfAKind'
  const tellsOfQuickDraw = rules.quickDraw && view.deck > 0 && hasRoom && !learned.has('quickDraw')
  return { topic, move, demand, tellsOfQuickDraw }
}

function after(game: Game, play: Play): Outcome {
  const outcome = apply(game, { ...play, seat: PUPIL })
  return must(outcome.ok ? outcome.value : null)
}

function leavesStuck(game: Game): boolean {
  const cards = game.turn?.seat === PUPIL ? cardsInPlay(seatOf(game, PUPIL)) : []
  return cards.length > 0 && !cards.some((card) => fits(game.rules, game.pile, card))
}

function flipTopic({ seats }: PlayerView, learned: Learned): Topic {
  if (!learned.has('faceDown')) return 'faceDown'
  return must(seats[PUPIL]).faceDown === 1 ? 'lastCard' : 'flipAgain'
}

function playTopic(game: Game, view: PlayerView, move: Play, learned: Learned): Topic {
  const { events } = after(game, move)
  const { zone } = view.own.offer
  const fitting: [Topic, boolean][] = [
    ['faceUp', zone === 'faceUp'],
    ['faceUpToHand', Boolean(view.rules.faceUpToHand) && seatOf(game, PUPIL).faceUp.length === 0],
    ['lead', zone === 'hand' && !learned.has('stuck')],
    ['fourOfAKind', events.some((event) => event.type === 'burned' && event.by === 'fourOfAKind')],
    ['set', move.cards.length > 1],
    ['higher', view.demand?.or === 'higher' && !isWild(view.rules, rankOf(must(move.cards[0])))],
    ['refill', events.some(({ type }) => type === 'drew')],
    ['hold', true],
  ]
  return fitting.find(([topic, applies]) => applies && !learned.has(topic))?.[0] ?? 'onward'
}
