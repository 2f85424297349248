import { normal } from '@core/bots/normal'
import { advance } from '@core/engine/match'
import { playerView } from '@core/engine/view'
import { heightOf, setsOf } from '@core/rules/cards'
import { presetRules } from '@core/rules/presets'
import { dealGame, seededRandom, unwrap } from './games'

export const TWO_DECK_PARTY = { ...presetRules('party'), decks: 2 }

const sensibly = (view) => normal({ view })

/** The first position in which seat 0's view is as wanted, in seeded games where every seat plays by `policy`. */
export function positionWhere(rules, players, isWanted, policy = sensibly) {
  for (let seed = 1; seed <= 2000; seed++) {
    let match = dealGame(typeof rules === 'string' ? presetRules(rules) : rules, players, seededRandom(seed))
    for (;;) {
      const { game } = match
      if (isWanted(playerView(game, 0), game)) return match
      if (game.phase === 'over') break
      const seat = game.turn?.seat ?? game.seats.findLastIndex((player) => !player.arranged)
      match = unwrap(advance(match, { seat, ...policy(playerView(game, seat)) }))
    }
  }
  throw new Error('No such position came up.')
}

export const inTurn = (view) => view.turn === 0

/** Seat 0 has forty cards, of all fourteen ranks, and is in turn. */
export function fortyCardHand(players) {
  const hoarding = (view) =>
    view.own.seat === 0 && view.own.offer.pickUp && view.own.hand.length < 40
      ? { type: 'pickUp' }
      : sensibly(view)
  const isWanted = (view) =>
    inTurn(view) && view.own.hand.length === 40 && setsOf(view.own.hand).length === 14 && view.demand
  const rules = { ...TWO_DECK_PARTY, powers: { 2: 'reset', 3: 'mirror', 7: 'lower', T: 'burn' } }
  return positionWhere(rules, players, isWanted, hoarding)
}

const cardsLeft = ({ hand, faceUp, faceDown }) => hand + faceUp.length + faceDown

export const onLastBlindCard = (view) => view.own.offer.flip && view.seats[0].faceDown === 1

/** Seat 0 is in turn at a tall pile. One opponent is on their last card, and another holds twenty or more. */
export function unevenFortunes() {
  const rules = {
    ...presetRules('tens-and-twos'),
    decks: 2,
    powers: { 2: 'reset', 3: 'reset' },
    fourOfAKind: 'off',
  }
  return positionWhere(rules, 5, (view) => {
    const others = view.seats.slice(1)
    const isUneven = others.some((seat) => cardsLeft(seat) === 1) && others.some(({ hand }) => hand >= 20)
    return inTurn(view) && view.pile.length >= 18 && isUneven && view.own.offer.play.length > 0
  })
}

/** Seat 0 is about to turn their last card, a plain one, onto a pile. Nobody is out yet. */
export const lastFlipThat = (fits, players) =>
  positionWhere({ ...presetRules('tens-and-twos'), ending: 'lastLeft' }, players, (view, game) => {
    const rank = game.seats[0].faceDown[0]?.[0]
    if (!onLastBlindCard(view) || !view.demand || view.places.length > 0 || '2T'.includes(rank)) return false
    return heightOf(rank) >= heightOf(view.demand.rank) === fits
  })
