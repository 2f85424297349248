import { commonRank, rankOf, setsOf } from '@shared/cards'
import { powerOf } from '@shared/powers'
import type { GameView } from '@shared/view'

/** Every situation that the player is in and that has a tip, the most pressing first. */
export function situationsIn({ own, phase, turn, rules, seats }: GameView): string[] {
  if (!own) return []
  const { offer } = own
  if (phase === 'setup') return offer.arrange ? [rules.layout === 'stack' ? 'stack' : 'arrange'] : []
  if (turn !== own.seat)
    return [offer.quickDraw.length > 0 && 'quickDraw', offer.cutIn && 'cutIn'].filter(isKey)

  const isStuck = offer.play.length === 0 && !offer.flip
  const hasChoiceOfCard = !commonRank(seats[own.seat]?.faceUp ?? [])
  return [
    offer.draw && 'chanceDraw',
    isStuck &&
      !offer.draw &&
      (offer.pickUp?.faceUpCard === 'required' && hasChoiceOfCard ? 'penalty' : 'stuck'),
    offer.flip && 'faceDown',
    !isStuck && offer.zone === 'faceUp' && 'faceUp',
    offer.play.length > 0 && 'play',
    setsOf(offer.play).some((set) => set.length > 1) && 'set',
    ...offer.play.map((card) => powerOf(rules, rankOf(card))).map((power) => power && `power.${power}`),
    offer.arrange && 'rearrange',
  ].filter(isKey)
}

function isKey(key: unknown): key is string {
  return typeof key === 'string'
}
