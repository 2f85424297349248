import { ofRank, rankOf } from '@shared/cards'
import type { Move } from '@shared/moves'
import { byWorth } from '@shared/powers'
import { type Random, shuffled } from '@shared/random'
import type { Sight } from './bot'
import { normal } from './normal'

/** How often, in a hundred chances, a beginner makes each mistake. */
const MISTAKES = { missesQuickDraw: 60, wastesGoodCard: 45, splitsSet: 40, forgetsChanceDraw: 40 }

/** Plays as `normal` does, but with a beginner's slips. It never picks up while it can play. */
export function easy({ view }: Sight, random: Random): Move | null {
  const { rules, own } = view
  const slips = (mistake: keyof typeof MISTAKES): boolean => random(100) < MISTAKES[mistake]
  const sound = normal({ view })

  switch (sound?.type) {
    case 'arrange': {
      const goodEnough = byWorth(rules, own.hand).slice(-rules.tableCards - 2)
      return { type: 'arrange', cards: shuffled(goodEnough, random).slice(0, rules.tableCards) }
    }
    case 'play': {
      const [any] = shuffled(own.offer.play, random)
      const cards = any && slips('wastesGoodCard') ? ofRank(own.offer.play, rankOf(any)) : sound.cards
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
