import { readFileSync } from 'node:fs'
import { shuffled } from '@core/base/random'
import { must } from '@core/base/result'
import { normal } from '@core/bots/normal'
import { seededRandom } from '@core/bots/seeded'
import { advance, begin } from '@core/engine/match'
import { playerView } from '@core/engine/view'
import { RANKS, setsOf } from '@core/rules/cards'
import { conflictAt, conflictIn } from '@core/rules/conflicts'
import { layoutFault } from '@core/rules/layout'
import { fullDeck, OPTION_NAMES, OPTIONS, seatLimit, tidyOptions } from '@core/rules/options'
import { POWER_NAMES } from '@core/rules/power-table'
import { presetRules } from '@core/rules/presets'

export { seededRandom }

export const ruleCases = ['rule-cases', 'house-rule-cases', 'rules-3-cases'].flatMap((name) =>
  readFileSync(`test/fixtures/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
)

/** Each option that came with version 3 of the files, alone on a preset. */
export const LATEST_OPTIONS = Object.entries({
  startCard: { startCard: true },
  nextDealer: { nextDealer: 'loser' },
  'burnCount 3': { burnCount: 3 },
  'burnCount 5': { burnCount: 5, decks: 2 },
  extraCards: { extraCards: 2 },
  leadAfterPickUp: { leadAfterPickUp: 'lastPlayer' },
  faceUpToHand: { faceUpToHand: true },
}).map(([name, options]) => [name, { ...presetRules('classic'), ...options }])

export const pick = (items, random) => items[random(items.length)]

export function unwrap(result) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`)
  return result.value
}

export function dealGame(rules, players, random) {
  return begin({
    rules,
    players: Array.from({ length: players }, (_, seat) => `Seat ${seat}`),
    dealer: random(players),
    deck: shuffled(fullDeck(rules), random),
  })
}

const someRanks = (most, random) => shuffled(RANKS, random).slice(0, random(most + 1))
const forSomeRanks = (most, random, valueAt) =>
  Object.fromEntries(someRanks(most, random).map((rank) => [rank, valueAt(rank)]))

function randomPowers(rank, random) {
  const powers = shuffled(POWER_NAMES, random).slice(0, pick([1, 1, 2, 3], random))
  return conflictAt({ powers: { [rank]: powers } }, rank) ? randomPowers(rank, random) : powers
}

/** For the options whose values are too many to list. */
const MAKERS = {
  powers: (random) => forSomeRanks(7, random, (rank) => randomPowers(rank, random)),
  notOn: (random) => forSomeRanks(3, random, () => someRanks(5, random)),
  notLast: (random) => someRanks(pick([0, 4], random), random),
}

/** Any valid combination of options. */
export function randomRules(random) {
  const valueFor = (name) =>
    OPTIONS[name].values ? pick(OPTIONS[name].values, random) : MAKERS[name](random)
  const rules = tidyOptions({
    preset: 'classic',
    ...Object.fromEntries(OPTION_NAMES.map((name) => [name, valueFor(name)])),
  })
  return conflictIn(rules) ? randomRules(random) : rules
}

/** Random options, with every number of players that they have cards for. */
export function randomTable(random) {
  const rules = randomRules(random)
  return { rules, players: 2 + random(seatLimit(rules) - 1) }
}

export function subsets(cards) {
  return cards.reduce((found, card) => [...found, ...found.map((set) => [...set, card])], [[]]).slice(1)
}

/** Every move that a view offers, but for `arrange`, which has too many forms to list. */
export function offeredMoves({ seats, own: { seat, offer } }) {
  const moves = []
  for (const set of setsOf(offer.play)) for (const cards of subsets(set)) moves.push({ type: 'play', cards })
  for (const cards of subsets(offer.quickDraw)) moves.push({ type: 'throwIn', cards })
  for (const along of subsets(offer.withHand ?? []))
    moves.push({ type: 'play', cards: [...offer.play, ...along] })
  for (const { cards: held, atLeast, atMost = Infinity } of [
    offer.cutIn ?? [],
    offer.secondCutIn ?? [],
  ].flat()) {
    for (const cards of subsets(held))
      if (cards.length >= atLeast && cards.length <= atMost) moves.push({ type: 'throwIn', cards })
  }
  for (const player of offer.pick ?? []) moves.push({ type: 'pick', player })
  for (let index = 0; offer.flip && index < seats[seat].faceDown; index++) moves.push({ type: 'flip', index })
  if (offer.draw) moves.push({ type: 'draw' })
  if (offer.pickUp && offer.pickUp.faceUpCard !== 'required') moves.push({ type: 'pickUp' })
  if (offer.pickUp && offer.pickUp.faceUpCard !== 'never') {
    for (const card of seats[seat].faceUp) moves.push({ type: 'pickUp', card })
  }
  return moves
}

/** A legal face-up layout, stacked where the rules allow. */
export function randomLayout({ rules, seats, own }, random) {
  const cards = []
  for (const card of shuffled([...own.hand, ...seats[own.seat].faceUp], random)) {
    const fault = layoutFault(rules, [...cards, card])
    const enough = cards.length >= rules.tableCards
    if ((!fault || fault === 'tooFewFaceUp') && (!enough || random(3) > 0)) cards.push(card)
  }
  return cards
}

/** Some legal move by some seat: often a sensible one, so that games get to their ends. */
export function randomMove(game, random) {
  const views = game.seats.map((_, seat) => playerView(game, seat))
  const able = views.filter((view) => view.own.offer.arrange || offeredMoves(view).length > 0)
  const view = must(pick(able, random))
  const { seat, offer } = view.own
  if (offer.arrange && (game.phase === 'setup' || random(2))) {
    return { seat, type: 'arrange', cards: randomLayout(view, random) }
  }
  return { seat, ...((random(3) > 0 && normal({ view })) || pick(offeredMoves(view), random)) }
}

/** Yields a game after its deal and after each of its moves. */
export function* randomGame(rules, players, random) {
  let match = dealGame(rules, players, random)
  yield match
  while (match.game.phase !== 'over') {
    match = unwrap(advance(match, randomMove(match.game, random)))
    yield match
  }
}

/** The first position, in seeded random games, that is as wanted. */
export function findPosition(rules, players, isWanted) {
  for (let seed = 1; seed <= 3000; seed++) {
    for (const match of randomGame(rules, players, seededRandom(seed))) if (isWanted(match.game)) return match
  }
  throw new Error('No such position came up.')
}
