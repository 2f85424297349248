import { must } from '@core/base/result'
import type { Move } from '@core/engine/shared/moves'
import type { SeatView } from '@core/engine/shared/view'
import { type Card, ofRank, rankOf } from '@core/rules/cards'
import { byWorth, isWild } from '@core/rules/powers'
import type { Sight } from './bot'

/** The way most people play. It is the yardstick for every other bot, so it never changes. */
export function normal({ view }: Pick<Sight, 'view'>): Move | null {
  const { rules, phase, seats } = view
  const { seat, offer } = view.own
  const isPlain = (card: Card): boolean => !isWild(rules, rankOf(card))

  if (phase === 'setup') return offer.arrange && { type: 'arrange', cards: offer.arrange.suggestion }
  if (offer.pick) return { type: 'pick', player: withFewestCards(offer.pick, seats) }
  if (offer.quickDraw.some(isPlain)) return { type: 'throwIn', cards: offer.quickDraw }

  const [least] = byWorth(rules, offer.play)
  const playable = [...offer.play, ...(offer.withHand ?? [])]
  if (least) return { type: 'play', cards: isPlain(least) ? ofRank(playable, rankOf(least)) : [least] }
  if (offer.flip) return { type: 'flip', index: 0 }
  if (offer.draw) return { type: 'draw' }
  if (offer.pickUp?.faceUpCard === 'required') {
    return { type: 'pickUp', card: byWorth(rules, must(seats[seat]).faceUp)[0] }
  }
  return offer.pickUp && { type: 'pickUp' }
}

/** An offer lists opponents in the order of play, so a tie goes to the next in turn. */
function withFewestCards(opponents: number[], seats: SeatView[]): number {
  const cardsOf = (seat: number): number => {
    const { hand, faceUp, faceDown } = must(seats[seat])
    return hand + faceUp.length + faceDown
  }
  return opponents.reduce((best, seat) => (cardsOf(seat) < cardsOf(best) ? seat : best))
}
