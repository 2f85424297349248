import { must } from '@core/base/result'
import { apply } from '@core/engine/apply'
import { type Game, seatOf, underDeck, zoneOf } from '@core/engine/game'
import { fits } from '@core/engine/pile'
import type { SeatMove } from '@core/engine/shared/moves'
import { type Card, ofRank, rankOf, without } from '@core/rules/cards'
import { burnCountOf, fullDeck } from '@core/rules/options'
import { isNotLast } from '@core/rules/powers'
import type { Learned } from './line'
import { featuredRanks, isSpecial, plainestFirst, PUPIL, TUTOR } from './setup'

type Hiding = 'deck' | 'tutorHand' | 'tutorDown' | 'pupilDown'

/** Every card that the pupil cannot see, in the game or left out of it. Those in the tutor's hand come last. */
export function unseenCards(game: Game): Card[] {
  const [pupil, tutor] = [seatOf(game, PUPIL), seatOf(game, TUTOR)]
  const seen = [
    ...game.pile,
    ...game.burned,
    ...underDeck(game),
    ...pupil.hand,
    ...pupil.faceUp,
    ...tutor.faceUp,
  ]
  return [...without(fullDeck(game.rules), [...seen, ...tutor.hand]), ...tutor.hand]
}

/** The game with unseen cards put at these positions of one hiding place. To the pupil it looks just as it did. */
function withHidden(game: Game, hiding: Hiding, wanted: Map<number, Card>): Game {
  const [pupil, tutor] = [seatOf(game, PUPIL), seatOf(game, TUTOR)]
  const under = underDeck(game)
  const places: Record<Hiding, Card[]> = {
    tutorHand: [...tutor.hand],
    deck: game.deck.slice(0, game.deck.length - under.length),
    tutorDown: [...tutor.faceDown],
    pupilDown: [...pupil.faceDown],
  }
  let spare = without(unseenCards(game), [...wanted.values()])
  const robbed: [Card[], number][] = []
  for (const [name, cards] of Object.entries(places)) {
    for (const [index, card] of cards.entries()) {
      const put = name === hiding ? wanted.get(index) : undefined
      if (put) cards[index] = put
      else if (spare.includes(card)) spare = without(spare, [card])
      else robbed.push([cards, index])
    }
  }
  // From the high end, since a low card could make the tutor the one to start.
  for (const [cards, index] of robbed) cards[index] = must(spare.pop())
  return {
    ...game,
    deck: [...places.deck, ...under],
    seats: [
      { ...pupil, faceDown: places.pupilDown },
      { ...tutor, hand: places.tutorHand, faceDown: places.tutorDown },
    ],
  }
}

/** A wild card would spoil the picking up, so special cards wait for that, but no longer than this. */
const PLAIN_STEPS = 10

/** The game with its unseen cards so arranged that this move serves the lesson. */
export function stackedFor(game: Game, move: SeatMove, learned: Learned): Game {
  if (move.type === 'flip') return forFlip(game, move)
  // The last to arrange fills both hands.
  return move.seat === TUTOR && move.type !== 'arrange' ? forTutor(game, move) : forDraws(game, move, learned)
}

/** The cards that would get the pupil through a blind flip, the plainest first. */
export function luckyCards(game: Game): Card[] {
  const { rules, pile } = game
  const lands = (card: Card): boolean => fits(rules, pile, card) && !isNotLast(rules, rankOf(card))
  return plainestFirst(rules, unseenCards(game).filter(lands))
}

const misfits = (game: Game): Card[] => unseenCards(game).filter((card) => !fits(game.rules, game.pile, card))

function forFlip(game: Game, { seat, index }: SeatMove & { type: 'flip' }): Game {
  const [card] = seat === PUPIL ? luckyCards(game) : [...misfits(game), ...luckyCards(game)]
  return card ? withHidden(game, seat === PUPIL ? 'pupilDown' : 'tutorDown', new Map([[index, card]])) : game
}

/** The tutor turns out to hold the card that it plays, and nothing that fits when it picks up. */
function forTutor(game: Game, move: SeatMove): Game {
  const tutor = seatOf(game, TUTOR)
  if (zoneOf(tutor) !== 'hand') return game
  if (move.type === 'play')
    return withHidden(game, 'tutorHand', new Map(without(move.cards, tutor.hand).entries()))
  if (move.type !== 'pickUp') return game
  return withHidden(game, 'tutorHand', new Map(misfits(game).slice(-tutor.hand.length).entries()))
}

function forDraws(game: Game, move: SeatMove, learned: Learned): Game {
  const outcome = apply(game, move)
  if (!outcome.ok) return game
  const drawers = outcome.value.events.flatMap((event) => {
    if (event.type === 'chanceFlipped') return event.seat
    return event.type === 'drew'
      ? Array<number>(event.count - (event.seen?.length ?? 0)).fill(event.seat)
      : []
  })
  const { hand, faceUp } = seatOf(game, PUPIL)
  const laid = 'cards' in move ? move.cards : []
  const inHand = without(hand, laid)
  const isTime = move.type === 'play' && (learned.has('stuck') || game.step > PLAIN_STEPS)
  const due = featuredRanks(game.rules).filter(
    (rank) => isTime && !learned.has(rank) && ofRank([...hand, ...faceUp], rank).length === 0,
  )
  // A card of the rank just played would bring up the quick draw, and hurry the pupil. The lesson only tells of it.
  let spare = plainestFirst(game.rules, unseenCards(game)).filter(
    (card) => ofRank(laid, rankOf(card)).length === 0,
  )
  const wanted = new Map<number, Card>()
  // The plainest start card leaves the pupil free to lead.
  const startCard = outcome.value.events.some(({ type }) => type === 'turnedUp') && spare.shift()
  if (startCard) wanted.set(drawers.length, startCard)
  for (const [index, seat] of drawers.entries()) {
    if (seat !== PUPIL) continue
    const rank = due.shift()
    const card =
      (rank && ofRank(spare, rank)[0]) ??
      filler(game, spare, [...inHand, ...wanted.values()], isTime || move.type === 'draw')
    if (card) wanted.set(index, card)
    spare = without(spare, card ? [card] : [])
  }
  return wanted.size > 0 ? withHidden(game, 'deck', wanted) : game
}

/**
 * A card that goes down with others, and so costs no turn of its own; or else one that is easy to play. Four of a kind
 * too early would burn the pile that the pupil is to pick up.
 */
function filler({ rules }: Game, spare: Card[], inHand: Card[], mayMakeFour: boolean): Card | undefined {
  const most = burnCountOf(rules) - (mayMakeFour ? 0 : 1)
  const plain = spare.filter(
    (card) => !isSpecial(rules, rankOf(card)) && ofRank(inHand, rankOf(card)).length < most,
  )
  const match = plain.findLast((card) => ofRank(inHand, rankOf(card)).length > 0)
  return match ?? plain[Math.floor(plain.length / 4)] ?? spare[0]
}
