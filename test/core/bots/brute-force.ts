import { shuffled } from '@core/base/random'
import { PASS } from '@core/bots/simulator/action'
import { rulebookFor } from '@core/bots/simulator/rulebook'
import { choiceOf, worldOf } from '@core/bots/simulator/translation'
import { apply } from '@core/engine/apply'
import { cardCount } from '@core/engine/game'
import { playerView } from '@core/engine/view'
import { rankOf, RANKS } from '@core/rules/cards'
import { fullDeck } from '@core/rules/options'
import { offeredMoves, unwrap } from '../../support/games'

/** Seat 0 against seat 1 with no deck. Each seat is `[hand, faceUp, faceDown]`. */
export function endgame(rules, seats, pile = [], turn = 0) {
  const seatOf = ([hand = [], faceUp = [], faceDown = []]) => ({
    hand,
    faceUp,
    faceDown,
    arranged: true,
    turnsBegun: 9,
    usedTableCard: true,
  })
  return {
    rules,
    dealer: 0,
    step: 50,
    phase: 'play',
    deck: [],
    pile,
    burned: [],
    seats: seats.map(seatOf),
    places: [],
    turn: { seat: turn, since: 50, rearranged: false, drewChance: false },
    direction: 1,
    opened: true,
    quickDraw: null,
    movesWithoutProgress: 0,
  }
}

/** A few cards of a few ranks, so that sets, four of a kind and the powers all come up. */
export function randomEndgame(rules, size, random) {
  const special = shuffled([...Object.keys(rules.powers), ...(rules.notLast ?? [])], random).slice(0, 2)
  const ranks = [...special, ...shuffled(RANKS.slice(0, 13), random).slice(0, 1 + random(2))]
  const cards = shuffled(
    fullDeck(rules).filter((card) => ranks.includes(rankOf(card))),
    random,
  ).slice(0, size)
  const seats = [0, 1].map(() => [cards.splice(0, 1), [], []])
  const pile = []
  for (const card of cards)
    [pile, pile, ...seats.flatMap(([hand, ...table]) => [hand, hand, ...table])][random(10)].push(card)
  // Four of a kind and a gift never stay on a pile.
  const stays = (card, index) =>
    pile.slice(0, index).filter((other) => rankOf(other) === rankOf(card)).length < 3 &&
    ![rules.powers[rankOf(card)]].flat().includes('give')
  return endgame(rules, seats, pile.filter(stays), random(2))
}

/** Two or three of a kind lie on the pile, and whoever is out of turn holds the rest. */
export function endgameWithRun(rules, random) {
  const [rank, ...others] = shuffled(RANKS.slice(0, 13), random).filter((rank) => !rules.powers[rank])
  const four = [...'CDHS'].map((suit) => rank + suit)
  const hands = others.slice(0, 2).map((other) => [`${other}C`])
  const turn = random(2)
  hands[1 - turn].push(...four.splice(2 + random(2)))
  return endgame(
    rules,
    hands.map((hand) => [shuffled(hand, random)]),
    four,
    turn,
  )
}

export function worldAt(game) {
  const world = worldOf(game)
  world.mustLeadLowest = false
  world.movesWithoutProgress = game.movesWithoutProgress
  return world
}

const ranks = (cards) => cards.map(rankOf).join('')
const sorted = (cards) => ranks(cards.toSorted())
const keyOf = ({ seats, pile, turn }) =>
  `${seats.map(({ hand, faceUp, faceDown }) => [sorted(hand), sorted(faceUp), ranks(faceDown)])} ${ranks(pile)} ${turn?.seat}`
const unique = (items, keyOf) => [...new Map(items.map((item) => [keyOf(item), item])).values()]
const orders = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card, index) => orders(cards.toSpliced(index, 1)).map((rest) => [card, ...rest]))

/** Every game that seat 0 cannot tell from this one, if it has not seen the first `secrets` cards of the other hand. */
export function lookalikes(game, secrets) {
  const [own, rival] = game.seats
  const games = orders([...own.faceDown, ...rival.faceDown, ...rival.hand.slice(0, secrets)]).map(
    (cards) => ({
      ...game,
      seats: [
        { ...own, faceDown: cards.splice(0, own.faceDown.length) },
        {
          ...rival,
          faceDown: cards.splice(0, rival.faceDown.length),
          hand: [...cards, ...rival.hand.slice(secrets)],
        },
      ],
    }),
  )
  return unique(games, keyOf)
}

/** A seat's moves in all of these games, by action, and then by what seat 0 sees come of each. */
function movesIn(games, seat) {
  const byAction = new Map()
  for (const game of games) {
    const actionOf = (move) => choiceOf(rulebookFor(game.rules), move)
    for (const move of unique(
      offeredMoves(playerView(game, seat)).filter(({ index }) => !index),
      actionOf,
    )) {
      const { game: next, events } = unwrap(apply(game, { seat, ...move }))
      const seen = `${events[0].type === 'flipped' && rankOf(events[0].card)} ${next.phase}`
      const results = byAction.get(actionOf(move)) ?? {}
      byAction.set(actionOf(move), { ...results, [seen]: [...(results[seen] ?? []), next] })
    }
  }
  return byAction
}

/**
 * In how few moves seat 0 is sure to go out, in all and after each first action, by the engine alone: it lists every
 * set of games that seat 0 could come to think possible, and works back from the ends. Null if there are too many.
 */
export function bruteForce(games, { rivalWaits, mostPositions }) {
  const nodes = new Map()
  const nodeOf = (alike, mayThrow) => {
    const games = unique(alike, keyOf)
    const key = `${games.map(keyOf).sort()} ${mayThrow}`
    if (!nodes.has(key)) nodes.set(key, { games, mayThrow, moves: Infinity, choices: [] })
    return nodes.get(key)
  }
  const root = nodeOf(games, true)
  for (const node of nodes.values()) {
    if (nodes.size > mostPositions) return null
    const [{ phase, seats, turn }] = node.games
    if (phase === 'over') {
      if (cardCount(seats[0]) === 0) node.moves = 0
      continue
    }
    const isThrowing = node.mayThrow && movesIn(node.games, 1 - turn.seat).size > 0
    node.seat = isThrowing ? 1 - turn.seat : turn.seat
    node.choices = [...movesIn(node.games, node.seat)].map(([action, results]) => ({
      action,
      cost: 1 - node.seat,
      results: Object.values(results).map((next) => nodeOf(next, rivalWaits || next[0].turn?.seat === 0)),
    }))
    if (isThrowing) node.choices.push({ action: PASS, cost: 0, results: [nodeOf(node.games, false)] })
  }

  const movesBy = ({ cost, results }) => cost + Math.max(...results.map(({ moves }) => moves))
  for (let isChanging = true; isChanging;) {
    isChanging = false
    for (const node of [...nodes.values()].reverse().filter(({ choices }) => choices.length > 0)) {
      const moves = (node.seat === 0 ? Math.min : Math.max)(...node.choices.map(movesBy))
      isChanging ||= moves !== node.moves
      node.moves = moves
    }
  }
  return {
    moves: root.moves,
    byAction: new Map(root.choices.map((choice) => [choice.action, movesBy(choice)])),
  }
}
