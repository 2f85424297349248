import { type Random, shuffled } from '@core/base/random'
import type { Move } from '@core/engine/shared/moves'
import type { PlayerView } from '@core/engine/shared/view'
import { type Card, ofRank, rankOf, setsOf } from '@core/rules/cards'
import { byWorth, isNotLast, isWild } from '@core/rules/powers'
import type { Sight } from './bot'
import { normal } from './normal'

/**
 * How often, in a hundred chances, a beginner makes each mistake. Playing high and splitting sets are
 * kept rare because they also make games drag.
 */
const MISTAKES = {
  missesQuickDraw: 60,
  wastesWildCard: 50,
  playsHigh: 25,
  splitsSet: 20,
  forgetsChanceDraw: 40,
}

/** Plays as `normal` does, but with a beginner's slips. It never picks up while it can play. */
export function easy({ view }: Sight, random: Random): Move | null {
  const { rules, own, seats } = view
  const slips = (mistake: keyof typeof MISTAKES): boolean => random(100) < MISTAKES[mistake]
  const anyOf = (cards: Card[]): Card | undefined => shuffled(cards, random)[0]
  const sound = normal({ view })

  switch (sound?.type) {
    case 'arrange': {
      const goodEnough = byWorth(rules, [...own.hand, ...(seats[own.seat]?.faceUp ?? [])]).slice(
        -rules.tableCards - 2,
      )
      return { type: 'arrange', cards: shuffled(goodEnough, random).slice(0, rules.tableCards) }
    }
    case 'play': {
      const [risky] = strandingRisks(view)
      if (risky) return { type: 'play', cards: ofRank(own.offer.play, rankOf(risky)) }
      const wild = anyOf(own.offer.play.filter((card) => isWild(rules, rankOf(card))))
      if (wild && view.pile.length > 0 && slips('wastesWildCard')) return { type: 'play', cards: [wild] }
      const any = anyOf(own.offer.play)
      const cards = any && slips('playsHigh') ? ofRank(own.offer.play, rankOf(any)) : sound.cards
      return { type: 'play', cards: slips('splitsSet') ? cards.slice(0, 1) : cards }
    }
    case 'throwIn':
      return slips('missesQuickDraw') ? null : sound
    case 'draw':
      return slips('forgetsChanceDraw') ? { type: 'pickUp' } : sound
    default:
      return sound
  }
}

/** Cards to be rid of now, while there is still one other rank to go out on. Even a beginner has been warned. */
function strandingRisks({ rules, own, seats }: PlayerView): Card[] {
  const isRisky = (card: Card): boolean => isNotLast(rules, rankOf(card))
  const isLastSafeRank =
    seats[own.seat]?.faceDown === 0 && setsOf(own.hand.filter((card) => !isRisky(card))).length === 1
  return isLastSafeRank ? byWorth(rules, own.offer.play.filter(isRisky)) : []
}
