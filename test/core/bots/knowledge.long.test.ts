import { describe, expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { Memory } from '@core/bots/knowledge/memory'
import { PossibleWorlds } from '@core/bots/knowledge/possible-worlds'
import { dealFor, playMatch } from '@core/bots/play-game'
import { PASS } from '@core/bots/simulator/action'
import { legalActions } from '@core/bots/simulator/legal'
import { has } from '@core/bots/simulator/ranks'
import { rulebookFor } from '@core/bots/simulator/rulebook'
import { choiceOf } from '@core/bots/simulator/translation'
import { underDeck } from '@core/engine/game'
import { replay } from '@core/engine/match'
import { without } from '@core/rules/cards'
import { presetRules } from '@core/rules/presets'
import { offeredMoves, pick, randomTable, seededRandom, unwrap } from '../../support/games'
import { BOTS } from './bundled'
import { randomPositions, stateOfGame, stateOfWorld } from './support'

const INFERRING = { none: { infers: false }, likeNormal: {}, all: { weighs: true } }

/** Whether each hidden card can be matched with one of the ranks that it is thought to be. */
function couldBe(hidden, ranks) {
  const rest = [...ranks]
  const matches = (possible) => {
    const index = rest.findIndex((rank) => has(possible, rank))
    return index >= 0 && rest.splice(index, 1)
  }
  return hidden.cards.length === ranks.length && hidden.cards.every(matches)
}

function hiddenRanks(book, hand, shown) {
  const rest = [...hand]
  for (const card of shown) {
    expect(rest).toContain(card)
    rest.splice(rest.indexOf(card), 1)
  }
  return rest.map((card) => book.worthOf(card))
}

describe('a sampled world', () => {
  const inPublic = ({ deck, seats, ...table }, viewer) => ({
    ...table,
    deck: deck.length,
    seats: seats.map(({ hand, faceUp, faceDown }, seat) => ({
      hand: seat === viewer ? hand : hand.length,
      faceUp,
      faceDown: faceDown.length,
    })),
  })
  const allCards = ({ deck, pile, seats }) => [deck, pile, seats.map(Object.values)].flat(3).sort()

  test.each(['likeNormal', 'all'])(
    'looks the same as the real one to the searcher, and holds the same cards: %s',
    (infers) => {
      const random = seededRandom(2)
      for (const match of randomPositions(40, 9)) {
        const seat = pick([...match.game.seats.keys()], random)
        const sight = sightOf(match, seat)
        const worlds = new PossibleWorlds(sight, INFERRING[infers])
        const offered = offeredMoves(sight.view).filter((move) => !move.index)
        const real = stateOfGame(match.game)
        const under = underDeck(match.game).map((card) => worlds.book.worthOf(card))

        for (let sample = 0; sample < 2; sample++) {
          const world = worlds.sample(random)
          const state = stateOfWorld(world)
          expect(inPublic(state, seat)).toEqual(inPublic(real, seat))
          expect(world.deck.slice(0, under.length).reverse()).toEqual(under)
          expect(allCards(state)).toEqual(allCards(real))
          expect(
            new Set(legalActions(world, world.player(seat)).filter((action) => action !== PASS)),
          ).toEqual(new Set(offered.map((move) => choiceOf(world.book, move))))
        }
      }
    },
  )

  test('keeps picked-up cards in the hand that took them, and deals the others afresh', () => {
    const random = seededRandom(3)
    const dealt = dealFor(presetRules('tens-and-twos'), ['North', 'South'], random)
    const { record, history } = playMatch(dealt, [BOTS.normal, BOTS.normal], random)
    const step = history.findIndex(([first]) => first.type === 'pickedUp')
    const [{ seat, pile }] = history[step]
    const match = unwrap(replay({ ...record, moves: record.moves.slice(0, step) }))
    const worlds = new PossibleWorlds(sightOf(match, 1 - seat))

    const hands = Array.from({ length: 30 }, () => worlds.sample(random).player(seat).hand.list())
    for (const hand of hands)
      expect(hand).toEqual(expect.arrayContaining(pile.map((card) => worlds.book.worthOf(card))))
    expect(new Set(hands.map(String)).size).toBeGreaterThan(5)
  })

  test('gives careful players more of their real cards when it infers from all moves', () => {
    const random = seededRandom(4)
    const guessed = { none: 0, likeNormal: 0, all: 0 }
    for (let game = 0; game < 60; game++) {
      const dealt = dealFor(presetRules(game % 2 ? 'idiot' : 'four-down'), [...'NESW'], random)
      const { record } = playMatch(dealt, Array(4).fill(BOTS.hard), random)
      const match = unwrap(replay({ ...record, moves: record.moves.slice(0, 20) }))
      for (const infers of Object.keys(guessed)) {
        const worlds = new PossibleWorlds(sightOf(match, 0), INFERRING[infers])
        for (let sample = 0; sample < 30; sample++) {
          for (const { seat, hand } of worlds.sample(random).players.slice(1)) {
            const real = match.game.seats[seat].hand.map((card) => worlds.book.worthOf(card))
            guessed[infers] += without(real, without(real, hand.list())).length
          }
        }
      }
    }
    expect(guessed.all).toBeGreaterThan(1.03 * guessed.likeNormal)
    expect(guessed.likeNormal).toBeGreaterThan(guessed.none)
  })

  test('gives playout noise only to opponents who are not taken to play like Normal, and only for Master', () => {
    const random = seededRandom(5)
    const dealt = dealFor(presetRules('idiot'), [...'NESW'], random)
    const sight = sightOf(playMatch(dealt, [BOTS.easy, BOTS.easy, BOTS.normal, BOTS.normal], random), 0)
    const noisyCountsOf = (infers) => {
      const worlds = new PossibleWorlds(sight, INFERRING[infers])
      const samples = Array.from({ length: 100 }, () =>
        worlds.sample(random).players.map(({ noiseSeed }) => noiseSeed),
      )
      return [0, 1, 2].map((seat) => samples.filter((seeds) => seeds[seat] > 0).length)
    }
    const [own, easy, normal] = noisyCountsOf('all')
    expect([own, easy]).toEqual([0, 100])
    expect(normal).toBeLessThan(40)
    expect(noisyCountsOf('likeNormal')).toEqual([0, 0, 0])
  })
})

describe('memory', () => {
  test('never rules out the truth', () => {
    for (const match of randomPositions(40, 9)) {
      const book = rulebookFor(match.game.rules)
      const { models } = new Memory(book, sightOf(match, 0), { weighs: true })
      for (const [seat, { shown, certain, weighted }] of models.entries()) {
        const ranks = hiddenRanks(book, match.game.seats[seat].hand, shown)
        const possible = weighted.cards.map((card) =>
          card.reduce((set, weight, rank) => set | (Number(weight > 0) << rank), 0),
        )
        expect(couldBe(certain, ranks)).toBe(true)
        expect(possible).toEqual(certain.cards)
      }
    }
  })

  test('comes to recognise `normal`, under any options, and does not take `easy` for it', () => {
    const normalChanceOf = (level, rules, players, random) => {
      const names = Array(players).fill(level)
      const match = playMatch(
        dealFor(rules, names, random),
        names.map(() => BOTS[level]),
        random,
      )
      return new Memory(rulebookFor(rules), sightOf(match, 0)).model(1).normalChance
    }
    for (let seed = 1; seed <= 40; seed++) {
      const random = seededRandom(seed)
      const { rules, players } = randomTable(random)
      expect(normalChanceOf('normal', rules, players, random)).toBeGreaterThanOrEqual(0.5)
    }
    expect(normalChanceOf('easy', presetRules('four-down'), 2, seededRandom(1))).toBeLessThan(0.1)
  })
})
