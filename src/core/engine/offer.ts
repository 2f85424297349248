import { type Card, commonRank, rankOf } from '@core/rules/cards'
import { byWorth } from '@core/rules/powers'
import { cardsInPlay, type Game, isBadFinish, seatOf, zoneOf } from './game'
import {
  cutInChances,
  faceUpCardDue,
  faceUpWithHand,
  quickDrawCards,
  whyNotArrange,
  whyNotDraw,
  whyNotPick,
  whyNotPickUp,
  whyNotRank,
  whyNotUse,
} from './legality'
import type { MoveRefusal, Zone } from './shared/moves'
import type { Offer } from './shared/view'
import { opponentsOf } from './turns'

/** What a seat may do, from the same checks that judge its moves. */
export function offerTo(game: Game, seat: number): Offer {
  const player = seatOf(game, seat)
  const zone = zoneOf(player)
  const whyNotCard = (card: Card): MoveRefusal | null => whyNotRank(game, player, rankOf(card))
  // Bars aside, whatever does not fit fails for one and the same reason, so the first speaks for them all.
  const whyNotFrom = (from: Exclude<Zone, 'faceDown'>): MoveRefusal | null => {
    const unusable = whyNotUse(game, seat, from)
    if (unusable) return unusable
    const reasons = player[from].flatMap((card) => whyNotCard(card) ?? [])
    return reasons.find((reason) => reason !== 'barred') ?? reasons[0] ?? null
  }

  const whyNot = {
    hand: whyNotFrom('hand'),
    faceUp: whyNotFrom('faceUp'),
    faceDown: whyNotUse(game, seat, 'faceDown'),
    pickUp: whyNotPickUp(game, seat),
    draw: whyNotDraw(game, seat),
  }
  const usable = whyNotUse(game, seat, zone) ? [] : cardsInPlay(player)
  const play = usable.filter((card) => !whyNotCard(card))
  const barred = usable.filter((card) => whyNotCard(card) === 'barred')
  const withHand = play.length > 0 ? faceUpWithHand(game, player) : []
  const wouldStrand = commonRank(play) !== null && isBadFinish(game.rules, player, play)
  const [cutIn = null, secondCutIn] = cutInChances(game, seat)
  return {
    zone,
    play,
    flip: !whyNot.faceDown,
    draw: !whyNot.draw,
    pickUp: whyNot.pickUp ? null : { faceUpCard: faceUpCardDue(game, player) },
    arrange: whyNotArrange(game, seat)
      ? null
      : { suggestion: byWorth(game.rules, [...player.hand, ...player.faceUp]).slice(-game.rules.tableCards) },
    quickDraw: quickDrawCards(game, seat),
    cutIn,
    ...(secondCutIn && { secondCutIn }),
    ...(!whyNotPick(game, seat) && { pick: opponentsOf(game, seat) }),
    ...(withHand.length > 0 && { withHand }),
    ...(barred.length > 0 && { barred }),
    ...(wouldStrand && { wouldStrand }),
    whyNot,
  }
}
