import { must } from '@core/base/result'
import { type Game, seatOf } from '@core/engine/game'
import { type Card, without } from '@core/rules/cards'
import { fullDeck } from '@core/rules/options'
import { PUPIL, TUTOR } from './setup'

type Hiding = 'deck' | 'tutorHand' | 'tutorDown' | 'pupilDown'

/** Every card that the pupil cannot see, in the game or left out of it. Those in the tutor's hand come last. */
export function unseenCards(game: Game): Card[] {
  const [pupil, tutor] = [seatOf(game, PUPIL), seatOf(game, TUTOR)]
  const seen = [...game.pile, ...game.burned, ...pupil.hand, ...pupil.faceUp, ...tutor.faceUp]
  return [...without(fullDeck(game.rules), [...seen, ...tutor.hand]), ...tutor.hand]
}

/** The game with unseen cards put at these positions of one hiding place. To the pupil it looks just as it did. */
export function withHidden(game: Game, hiding: Hiding, wanted: Map<number, Card>): Game {
  const [pupil, tutor] = [seatOf(game, PUPIL), seatOf(game, TUTOR)]
  const places: Record<Hiding, Card[]> = {
    tutorHand: [...tutor.hand],
    deck: [...game.deck],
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
    deck: places.deck,
    seats: [
      { ...pupil, faceDown: places.pupilDown },
      { ...tutor, hand: places.tutorHand, faceDown: places.tutorDown },
    ],
  }
}
