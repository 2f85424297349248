import { must } from '@core/base/result'
import type { Move } from '@core/engine/shared/moves'
import type { GameView, Offer, OwnView } from '@core/engine/shared/view'
import { ofRank, type Rank, rankOf } from '@core/rules/cards'
import { burnCountOf, type Options } from '@core/rules/options'
import { isNotLast } from '@core/rules/powers'
import { type Badge, badgesOf } from '@renderer/cards/badges'
import { badgeInWords } from '@renderer/cards/words'
import { type KeyUnder, t } from '@renderer/locales/i18n'

type Situation = KeyUnder<'tip'>

/** `key` is what is remembered once it has been read. */
export type Tip = ({ key: Situation; rank?: Rank } | { key: `power.${Badge}`; badge: Badge; rank: Rank }) & {
  /** Whether this move shows that the player has taken it in. */
  isFollowedBy(move: Move): boolean
}

/** Text that is shown in place of a tip, such as a hint, with the move that it advises. */
export interface Note {
  text: string
  move?: Move
  /** It cannot be closed. */
  fixed?: boolean
}

export const tipInWords = (tip: Tip, rules: Options): string =>
  'badge' in tip
    ? badgeInWords(rules, tip.rank, tip.badge, 'tip')
    : t(`tip.${tip.key}`, { run: burnCountOf(rules) })

const OWN_TABLE = '.own-table'
const action = (name: string): string => `[data-action=${name}]`

const SUBJECTS: Partial<Record<Tip['key'], string>> = {
  arrange: OWN_TABLE,
  stack: OWN_TABLE,
  swap: OWN_TABLE,
  faceUp: OWN_TABLE,
  faceDown: OWN_TABLE,
  withHand: OWN_TABLE,
  play: '.card-button.playable .table-card',
  stuck: action('pickUp'),
  penalty: action('pickUp'),
  chanceDraw: action('draw'),
  chanceFlip: action('draw'),
  quickDraw: action('throwIn'),
  cutIn: action('throwIn'),
  rearrange: action('rearrange'),
}

/** A selector for the part of the table that a tip explains, if it is about any one part. */
export const subjectOf = ({ key, rank }: Tip): string | undefined =>
  rank ? `.card-button.playable [data-cards^="${rank}"]` : SUBJECTS[key]

const tip = (key: Situation, ...followedBy: Move['type'][]): Tip => ({
  key,
  isFollowedBy: ({ type }) => followedBy.includes(type),
})
const isTip = (candidate: Tip | false | null): candidate is Tip => Boolean(candidate)

/** The tips that hold for this player at this moment and are new to them, the most pressing first. */
export function tipsFor(view: GameView, seen: string[], isArranging = false): Tip[] {
  // The tip on playing gives the aim as well.
  const known = seen.includes('play') ? [...seen, 'aim'] : seen
  return candidates(view, isArranging)
    .filter(isTip)
    .filter(({ key }) => !known.includes(key))
}

function candidates(view: GameView, isArranging: boolean): (Tip | false | null)[] {
  const { own, phase, turn, rules, places, picking } = view
  if (!own || places.includes(own.seat)) return []
  const { offer } = own
  const arranging = rules.layout === 'stack' || rules.layout === 'swap' ? rules.layout : 'arrange'
  if (phase === 'setup') return [offer.arrange ? tip(arranging, 'arrange') : tip('aim')]
  if (turn !== own.seat) {
    return [
      offer.quickDraw.length > 0 && tip('quickDraw', 'throwIn'),
      offer.cutIn && tip('cutIn', 'throwIn'),
      tip('aim'),
    ]
  }

  if (picking) return [tip(picking, 'pick')]
  const rearrange = offer.arrange && tip('rearrange', 'arrange')
  if (isArranging) return [rearrange]
  if (offer.flip) return [tip('faceDown', 'flip')]
  if (offer.play.length === 0) return [whenStuck(view, offer), rearrange]
  // Every tip below would have the cards played.
  if (offer.wouldStrand) return []
  const play = tip('play', 'play')
  return [
    // With one turn to rearrange in, that tip cannot wait for the next.
    ...(rules.rearrangeTurns === 1 ? [rearrange, play] : [play, rearrange]),
    offer.zone === 'faceUp' && tip('faceUp', 'play'),
    Boolean(offer.withHand) && !strandsWithHand(view, own) && tip('withHand', 'play'),
    ...aboutCards(view, offer),
    offer.draw && tip('chanceFlip', 'draw'),
  ]
}

/** The hand and the face-up cards that go with it are the last, and of a rank that nobody goes out on. */
function strandsWithHand({ rules, seats }: GameView, { seat, offer }: OwnView): boolean {
  const { faceUp, faceDown } = must(seats[seat])
  const isAll = faceDown === 0 && offer.withHand?.length === faceUp.length
  return isAll && faceUp.every((card) => isNotLast(rules, rankOf(card)))
}

function whenStuck({ rules }: GameView, { draw, pickUp }: Offer): Tip {
  if (draw) return tip(rules.chanceFlip ? 'chanceFlip' : 'chanceDraw', 'draw', 'pickUp')
  return tip(pickUp?.faceUpCard === 'required' ? 'penalty' : 'stuck', 'pickUp')
}

function aboutCards({ rules }: GameView, { play }: Offer): (Tip | false | null)[] {
  const playing = (isMeant: (rank: Rank) => boolean) => (move: Move) =>
    move.type === 'play' && move.cards.map(rankOf).some(isMeant)
  const powers = [...new Set(play.map(rankOf))].flatMap((rank) =>
    badgesOf(rules, rank).map((badge): Tip => ({
      key: `power.${badge}`,
      badge,
      rank,
      isFollowedBy: playing((played) => played === rank),
    })),
  )
  const isSet = (rank: Rank): boolean => ofRank(play, rank).length > 1
  const rank = play.map(rankOf).find(isSet)
  return [rank !== undefined && { key: 'set', rank, isFollowedBy: playing(isSet) }, ...powers]
}
