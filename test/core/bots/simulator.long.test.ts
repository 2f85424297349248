import { expect, test } from 'vitest'
import { normal } from '@core/bots/normal'
import { normalAction } from '@core/bots/policy/normal-policy'
import { isLayout, PASS } from '@core/bots/simulator/action'
import { arrange } from '@core/bots/simulator/arranging'
import { legalActions } from '@core/bots/simulator/legal'
import { perform } from '@core/bots/simulator/perform'
import { choiceOf, moveOf, worldOf } from '@core/bots/simulator/translation'
import { apply } from '@core/engine/apply'
import { whyNot } from '@core/engine/legality'
import { begin, replay } from '@core/engine/match'
import { playerView } from '@core/engine/view'
import { STALEMATE_MOVES } from '@core/rules/options'
import { presetRules } from '@core/rules/presets'
import {
  dealGame,
  offeredMoves,
  randomMove,
  randomTable,
  ruleCases,
  seededRandom,
  unwrap,
} from '../../support/games'
import { stateOfGame, stateOfWorld } from './support'

/** Matchers are too slow for every move of every game, so they only explain a difference. */
function expectSame(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected)
}

function expectSameMoves(game, world) {
  for (const player of world.players) {
    const view = playerView(game, player.seat)
    const offered = offeredMoves(view).filter((move) => !move.index)
    const actions = legalActions(world, player).filter((action) => action !== PASS)
    expectSame(actions.toSorted(), [...new Set(offered.map((move) => choiceOf(world.book, move)))].sort())
    for (const action of actions) {
      expectSame(whyNot(game, { seat: player.seat, ...moveOf(world.book, view, action) }), null)
    }
    if (player.seat === game.turn?.seat)
      expectSame(normalAction(world), choiceOf(world.book, normal({ view })))
  }
}

function playBoth(dealt, nextMove) {
  let { game } = dealt
  let world = worldOf(game)
  while (game.phase !== 'over') {
    expectSameMoves(game, world)
    const move = nextMove(game)
    if (!move) break
    const choice = choiceOf(world.book, move)
    game = unwrap(apply(game, move)).game
    // Moving on a copy shows that copies lose nothing.
    world = world.clone()
    if (isLayout(choice)) arrange(world, world.player(move.seat), choice)
    else perform(world, world.player(move.seat), choice)
    expectSame(stateOfWorld(world), stateOfGame(game))
  }
  return game
}

test('the simulator offers the engine’s moves and reaches its states, under random options', () => {
  for (let seed = 1; seed <= 150; seed++) {
    const random = seededRandom(seed)
    const { rules, players } = randomTable(random)
    playBoth(dealGame(rules, players, random), (game) => randomMove(game, random))
  }
})

test('the simulator ends a stalemate as the engine does', () => {
  const stall = (game) => {
    const view = playerView(game, game.turn.seat)
    const card = view.own.offer.play.find((held) => held[0] !== 'T')
    return {
      seat: view.own.seat,
      ...(game.pile.length > 0 ? { type: 'pickUp' } : { type: 'play', cards: [card] }),
    }
  }
  const game = playBoth(dealGame(presetRules('tens-and-twos'), 3, seededRandom(1)), stall)
  expect(game.movesWithoutProgress).toBe(STALEMATE_MOVES)
})

test.each(ruleCases.filter((ruleCase) => ruleCase.expect))('the simulator follows “$name”', ({ record }) => {
  const { moves, ...dealt } = unwrap(replay(record)).record
  playBoth(begin(dealt), ({ step }) => moves[step])
})
