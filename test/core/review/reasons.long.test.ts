import { expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { apply } from '@core/engine/apply'
import { playerView } from '@core/engine/view'
import { reasonFor } from '@core/review/reasons/reason'
import { LAYOUT_REASON_KINDS, REASON_KINDS } from '@core/review/shared/reason'
import { without } from '@core/rules/cards'
import { isWild, worthOf } from '@core/rules/powers'
import { PRESET_IDS, presetRules } from '@core/rules/presets'
import {
  offeredMoves,
  pick,
  randomGame,
  randomLayout,
  randomTable,
  seededRandom,
  unwrap,
} from '../../support/games'

const GAMES = 300
const FOUR = { by: 'fourOfAKind' }
const POWER = { by: 'power' }

const has = ({ events }, type, more = {}) =>
  events.some(
    (event) => event.type === type && Object.entries(more).every(([key, value]) => event[key] === value),
  )
const laid = ({ events }) => events.find(({ type }) => type === 'played')?.cards ?? []
const count = (cards, [rank]) => cards.filter((card) => card[0] === rank).length
const wild = ({ rules }, [rank]) => isWild(rules, rank)
const worth = ({ rules }, [rank]) => worthOf(rules, rank)

/** What each play open to a seat would really do. */
const playsOf = ({ game }, seat) =>
  offeredMoves(playerView(game, seat))
    .filter(({ type }) => type === 'play')
    .map((move) => unwrap(apply(game, { ...move, seat })))

function mustPickUp({ game }, seat) {
  const view = playerView(game, seat)
  const moves = offeredMoves(view)
  return moves.length > 0 && moves.every(({ type }) => type === 'pickUp') && !view.own.offer.arrange
}

const holding = (game, seat, cards) => ({
  ...game,
  seats: game.seats.with(seat, { ...game.seats[seat], ...cards }),
})
const flipped = (game, seat, card) => {
  const faceDown = game.seats[seat].faceDown.with(0, card)
  return unwrap(apply(holding(game, seat, { faceDown }), { type: 'flip', seat, index: 0 }))
}
const canFollow = ({ game }, seat, cards) =>
  cards.filter(
    (card) => apply(holding(game, seat, { hand: [card] }), { type: 'play', seat, cards: [card] }).ok,
  ).length

/** The cards that the whole table saw go into each hand, and not come out. */
function shownIn(history, players) {
  const shown = Array.from({ length: players }, () => [])
  const layouts = []
  for (const event of history.flat()) {
    const { type, seat, cards, pile, card } = event
    if (type === 'pickedUp') shown[seat].push(...pile, ...(card ? [card] : []))
    if (type === 'drew') shown[seat].push(...(event.seen ?? []))
    if (type === 'tookFaceUp') shown[seat].push(...cards)
    if (type === 'gave') shown[event.player].push(...pile)
    if (type === 'stranded') shown[seat] = [...cards]
    if (type === 'played' && event.from === 'hand')
      shown[seat] = without(shown[seat], without(cards, event.faceUp ?? []))
    if (type === 'arranged') {
      shown[seat] = without([...shown[seat], ...(layouts[seat] ?? [])], cards)
      layouts[seat] = cards
    }
  }
  return shown
}

/** The cards that a seat cannot place, gathered from where they really lie. */
function hiddenFrom({ game, history }, own) {
  const shown = shownIn(history, game.seats.length)
  const hidden = game.seats.map(({ hand, faceDown }, seat) => [
    ...faceDown,
    ...(seat === own ? [] : without(hand, shown[seat])),
  ])
  const under = history.flat().find(({ type }) => type === 'turnedUp')?.under ?? []
  return [...game.deck.slice(0, Math.max(0, game.deck.length - under.length)), ...hidden.flat()]
}

function hasFewerReplies({ match, own, made, best, seat }) {
  const hidden = hiddenFrom(match, own)
  const [afterMade, afterBest] = [made, best].map((after) => {
    const { hand, faceUp } = after.game.seats[seat]
    const shown = shownIn([...match.history, after.events], after.game.seats.length)[seat]
    const known = hand.length > 0 ? shown : faceUp
    const isAllKnown = known.length > 0 && known.length >= hand.length
    return [canFollow(after, seat, known), isAllKnown ? 0 : canFollow(after, seat, hidden)]
  })
  const gains = afterMade.map((replies, kind) => replies - afterBest[kind])
  return gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0)
}

const ownAfter = ({ game }, own) => game.seats[own]
const heldAfter = (after, own) => [...ownAfter(after, own).hand, ...ownAfter(after, own).faceUp]
const moreFaceUp = (one, other, own, card) =>
  count(ownAfter(one, own).faceUp, card) > count(ownAfter(other, own).faceUp, card)
const tookPile = ({ events }) => events[0].type === 'pickedUp'
const drew = (after) => has(after, 'drew', { chance: true }) || has(after, 'chanceFlipped')
const isOneRank = (cards) => cards.length > 0 && count(cards, cards[0]) === cards.length

const spentWild = ({ game, made, best }) => wild(game, laid(made)[0]) && !wild(game, laid(best)[0])
const weakLayout = ({ game, own, made, best, card, otherCard }) =>
  moreFaceUp(made, best, own, card) &&
  moreFaceUp(best, made, own, otherCard) &&
  worth(game, card) < worth(game, otherCard)

/** What each reason claims, held against the real game. `made` and `best` are what the engine made of the two moves. */
const CLAIMS = {
  missedOut: ({ made, best }) => has(best, 'wentOut') && !has(made, 'wentOut'),
  stranded: ({ made, best }) => has(made, 'stranded') && has(made, 'pickedUp') && !has(best, 'stranded'),
  letOut: ({ made, best, seat }) =>
    laid(best).length > 0 &&
    mustPickUp(best, seat) &&
    playsOf(made, seat).some((play) => has(play, 'wentOut')),
  missedFour: ({ made, best }) => has(best, 'burned', FOUR) && !has(made, 'burned') && !has(made, 'arranged'),
  pickedUp: ({ made, best }) => tookPile(made) && has(best, 'played'),
  untriedFlip: ({ made, best }) => tookPile(made) && has(best, 'flipped'),
  untriedDraw: ({ made, best }) => tookPile(made) && drew(best),
  riskedDraw: ({ made, best }) => drew(made) && has(best, 'played'),
  wildInPile: ({ game, made, best, card }) =>
    !tookPile(made) && tookPile(best) && game.pile.includes(card) && wild(game, card),
  riskedFlip({ match, game, own, made, best, chance }) {
    const hidden = hiddenFrom(match, own)
    const lucky = hidden.filter((card) => has(flipped(game, own, card), 'flipped', { fits: true }))
    return has(made, 'flipped') && tookPile(best) && chance === lucky.length / hidden.length && chance < 0.5
  },
  setInPile: ({ game, own, made, best, card }) =>
    !tookPile(made) && tookPile(best) && game.pile.includes(card) && count(game.seats[own].hand, card) > 0,
  playedOn: ({ own, made, best }) =>
    tookPile(best) && laid(made).length > 0 && without(laid(made), heldAfter(best, own)).length === 0,
  badLast: ({ game, own, made, card }) =>
    ownAfter(made, own).faceDown.length === 0 &&
    heldAfter(made, own).includes(card) &&
    heldAfter(made, own).every(([rank]) => game.rules.notLast.includes(rank)),
  letOff: ({ made, best, seat }) =>
    laid(best).length > 0 &&
    mustPickUp(best, seat) &&
    playsOf(made, seat).some((play) => has(play, 'played')),
  gaveFour: ({ made, seat }) => playsOf(made, seat).some((play) => has(play, 'burned', FOUR)),
  splitSet: ({ made, best }) =>
    isOneRank([...laid(made), ...laid(best)]) &&
    laid(made).length > 0 &&
    laid(made).length < laid(best).length,
  spentSet: ({ made, best }) =>
    isOneRank([...laid(made), ...laid(best)]) &&
    laid(best).length > 0 &&
    laid(best).length < laid(made).length,
  lastWild(features) {
    const { game, own, made } = features
    return (
      spentWild(features) &&
      heldAfter(features, own).filter((card) => wild(game, card)).length === laid(made).length
    )
  },
  wastedBurn: ({ game, made, best, count }) =>
    has(made, 'burned', POWER) && !has(best, 'burned') && count === game.pile.length && count <= 3,
  spentWild,
  missedBurn: ({ game, made, best, count }) =>
    has(best, 'burned', POWER) && !has(made, 'burned') && count === game.pile.length,
  lowLast({ game, own, made, best }) {
    const { hand, faceUp } = ownAfter(made, own)
    const left = hand.length > 0 ? hand : faceUp
    return (
      made.game.turn?.seat !== own &&
      left.length > 0 &&
      isOneRank([...left, ...laid(best)]) &&
      worth(game, left[0]) < worth(game, laid(made)[0])
    )
  },
  playedHigh: ({ game, made, best }) => worth(game, laid(made)[0]) > worth(game, laid(best)[0]),
  tooEasy: hasFewerReplies,
  heldWild: ({ game, made, best }) => !wild(game, laid(made)[0]) && wild(game, laid(best)[0]),
  earlyFour: ({ made, best }) => has(made, 'burned', FOUR) && has(best, 'played') && !has(best, 'burned'),
  missedRearranging: (features) =>
    !has(features.made, 'arranged') &&
    has(features.best, 'arranged', { again: true }) &&
    weakLayout(ofLayouts(features)),
  weakLayout: (features) => has(features.made, 'arranged') && weakLayout(ofLayouts(features)),
  unstacked(features) {
    const { own, made, best, card } = ofLayouts(features)
    return moreFaceUp(best, made, own, card) && count(ownAfter(best, own).faceUp, card) > 1
  },
  neededInHand(features) {
    const { own, made, best, card } = ofLayouts(features)
    return moreFaceUp(made, best, own, card) && count(ownAfter(best, own).hand, card) > 0
  },
}

/** A move that arranges nothing keeps the layout that it was made with, whatever it then plays. */
function ofLayouts({ game, made, best, ...rest }) {
  const [one, other] = [made, best].map((after) => (has(after, 'arranged') ? after : { game }))
  return { ...rest, game, made: one, best: other }
}

function tableFor(index, random) {
  if (index % 2 === 0) return randomTable(random)
  return { rules: presetRules(pick(PRESET_IDS, random)), players: 2 + random(2) }
}

test('under presets and random house rules, every kind of reason claims only what is so', () => {
  const random = seededRandom(1)
  const checked = new Set()
  const untrue = []
  for (let index = 0; index < GAMES; index++) {
    const { rules, players } = tableFor(index, random)
    for (const match of randomGame(rules, players, random)) {
      const { game } = match
      if (game.phase === 'over' || game.step > 200) break
      const own = random(4) === 0 ? random(players) : (game.turn?.seat ?? 0)
      const view = playerView(game, own)
      const layouts = view.own.offer.arrange ? [0, 1].map(() => randomLayout(view, random)) : []
      const moves = [...offeredMoves(view), ...layouts.map((cards) => ({ type: 'arrange', cards }))]
      if (moves.length < 2) continue
      const first = pick(moves, random)
      const pair = [first, pick(without(moves, [first]), random)]
      const { kind, ...particulars } = reasonFor(sightOf(match, own), ...pair)
      if (kind === 'general') continue
      const [made, best] = pair.map((move) => unwrap(apply(game, { ...move, seat: own })))
      if (!CLAIMS[kind]({ match, game, own, made, best, ...particulars }))
        untrue.push(`${kind} in game ${index}, step ${game.step}: ${JSON.stringify(pair)}`)
      checked.add(kind)
    }
  }
  expect(untrue).toEqual([])
  expect([...checked].sort()).toEqual([...REASON_KINDS, ...LAYOUT_REASON_KINDS].sort())
})
