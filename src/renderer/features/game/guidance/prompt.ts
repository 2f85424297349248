import type { Demand, GameView, Offer } from '@core/engine/shared/view'
import { type Card, type Rank, rankOf, RANKS } from '@core/rules/cards'
import { barTo, byWorth, isWild } from '@core/rules/powers'
import { type MessageKey, nouns, t } from '@renderer/locales/i18n'
import type { Noun } from '@renderer/locales/noun'
import { GAP, nounList } from '@renderer/locales/prose'

export interface Prompt {
  /** The reader is the one who has to act. */
  isMine: boolean
  /** Whose name fills the gap in the status. */
  mover: number | null
  status: string
  /** To whoever has to act, something that is on offer. To anyone else, what the pile asks, and never an order. */
  advice: string
}

/** What the screen knows, and the view does not. */
export interface Circumstances {
  /** False in a replay. */
  isPlayed: boolean
  isFlipping: boolean
  arranging: { laid: number; isSwapping: boolean } | null
}

export function promptFor(view: GameView, { isPlayed, isFlipping, arranging }: Circumstances): Prompt {
  const { phase, turn, own, rules, picking } = view
  const told = (key: MessageKey): Prompt => ({
    isMine: false,
    mover: null,
    status: t(key, { name: GAP }),
    advice: '',
  })
  const asked = (key: MessageKey, advice: string): Prompt => ({ ...told(key), isMine: true, advice })

  if (phase === 'over') return told('table.over')
  if (arranging) {
    const missing = rules.tableCards - arranging.laid
    const advice = arranging.isSwapping ? 'swapWith' : missing > 0 ? 'layMore' : 'swapAny'
    return asked(turn === null ? 'table.arrange' : 'table.yourTurn', t(`table.${advice}`, { n: missing }))
  }
  if (turn === null) return told('table.arranging')
  if (isFlipping) return { ...told('table.flipping'), advice: whatFits(view) }
  if (isPlayed && turn === own?.seat) return asked('table.yourTurn', whatToDo(view, own.offer))
  if (picking) return { ...told('table.picking'), mover: turn }
  return { ...told('table.toPlay'), mover: turn, advice: whatFits(view) }
}

const ranksOf = (cards: Card[]): Rank[] => [...new Set(cards.map(rankOf))]
const anyOf = (ranks: Rank[]): Noun => nounList(ranks.map(nouns.rank), 'or')

function whatToDo(view: GameView, offer: Offer): string {
  if (view.picking) return t(`table.do.${view.picking}`)
  const advice = whatToPlay(view, offer)
  const barred = offer.play.length > 0 ? offer.barred : undefined
  return barred ? t('table.do.but', { advice, barred: anyOf(ranksOf(barred)) }) : advice
}

function whatToPlay({ rules, demand }: GameView, offer: Offer): string {
  if (offer.flip) return t('table.do.flip')
  const ranks = ranksOf(byWorth(rules, offer.play))
  const [lowest] = ranks
  if (!lowest) return t(offer.draw ? 'table.do.drawOrPickUp' : 'table.do.pickUp')
  if (offer.wouldStrand) return t(`table.do.notLast.${wayRound(offer)}`, { card: nouns.rank(lowest) })
  if (offer.whyNot.hand === 'mustLeadLowest') return t('table.do.lead', { card: nouns.rank(lowest) })
  const zone = offer.zone === 'faceUp' ? 'faceUp' : 'hand'
  if (!demand) return t(`table.do.${zone}.any`)

  const wilds = ranks.filter((rank) => isWild(rules, rank))
  const words = { rank: nouns.rank(demand.rank), wilds: anyOf(wilds) }
  const goOnAnything = !offer.barred && wilds.every((rank) => !rules.notOn?.[rank])
  if (wilds.length === ranks.length) return t(goOnAnything ? 'table.do.wild' : 'table.do.wildHere', words)
  if (isTopRank(demand) && wilds.length > 0) return t('table.do.aceOrWild', words)
  return t(`table.do.${zone}.${isTopRank(demand) ? 'ace' : demand.or}`, words)
}

/** What is left to do with last cards that nobody may go out on. */
function wayRound({ play, pickUp }: Offer): 'keepOne' | 'pickUp' | 'forced' {
  if (play.length > 1) return 'keepOne'
  return pickUp ? 'pickUp' : 'forced'
}

export function whatFits({ rules, pile, demand }: GameView): string {
  const barred = RANKS.filter((rank) => barTo(rules, pile, rank))
  const words = demandInWords(demand)
  return barred.length > 0 ? t('table.demand.but', { demand: words, barred: anyOf(barred) }) : words
}

/** "9 or higher" */
function demandInWords(demand: Demand | null): string {
  if (!demand) return t('table.demand.any')
  return t(`table.demand.${isTopRank(demand) ? 'ace' : demand.or}`, { rank: nouns.rank(demand.rank) })
}

const isTopRank = ({ rank, or }: Demand): boolean => rank === 'A' && or === 'higher'
