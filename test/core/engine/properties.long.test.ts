import { describe, expect, test } from 'vitest'
import { shuffled } from '@core/base/random'
import { apply } from '@core/engine/apply'
import { replay } from '@core/engine/match'
import { gameViewSchema } from '@core/engine/shared/view'
import { eventFor, playerView, watcherView } from '@core/engine/view'
import { holds, setsOf, STANDARD_DECK, without } from '@core/rules/cards'
import { layoutFault } from '@core/rules/layout'
import { fullDeck } from '@core/rules/options'
import { lobbyLimit, PRESET_IDS, presetRules, rulesFor } from '@core/rules/presets'
import {
  offeredMoves,
  pick,
  randomGame,
  randomTable,
  seededRandom,
  subsets,
  unwrap,
} from '../../support/games'

const presetTables = PRESET_IDS.flatMap((preset) =>
  Array.from({ length: lobbyLimit(presetRules(preset)) - 1 }, (_, extra) => ({
    name: `${preset} for ${extra + 2}`,
    games: 5,
    setUp: () => ({ rules: rulesFor(presetRules(preset), extra + 2), players: extra + 2 }),
  })),
)
const randomTables = { name: 'random options', games: 80, setUp: randomTable }

const key = (move) => JSON.stringify([move.type, move.cards?.toSorted(), move.card, move.index, move.player])
const viewOf = (game, seat) => (seat === null ? watcherView(game) : playerView(game, seat))

/** Far more than can be legal: every set of the seat's own cards, and some that it does not hold. */
function conceivableMoves(game, seat, random) {
  const { hand, faceUp, faceDown } = game.seats[seat]
  const own = [...hand, ...faceUp]
  const sets = [
    ...setsOf(own).flatMap(subsets),
    own.slice(0, 2),
    [],
    faceDown.slice(0, 1),
    [pick(STANDARD_DECK, random)],
  ]
  return [
    ...sets.flatMap((cards) => [
      { type: 'play', cards },
      { type: 'throwIn', cards },
    ]),
    ...[0, 1, 2, 3, 4].map((index) => ({ type: 'flip', index })),
    ...[undefined, ...faceUp, ...hand.slice(0, 1)].map((card) => ({ type: 'pickUp', card })),
    { type: 'draw' },
    ...[...game.seats.keys(), game.seats.length].map((player) => ({ type: 'pick', player })),
  ]
}

/** The same position, with every card that `viewer` cannot see dealt afresh, but for those in `kept`. */
function reshuffled(game, viewer, random, kept = []) {
  const twin = structuredClone(game)
  // Everyone saw these go under the deck.
  const under = twin.wentUnder ? twin.deck.splice(-twin.wentUnder) : []
  const hidden = [
    twin.deck,
    ...twin.seats.flatMap((player, seat) =>
      seat === viewer ? [player.faceDown] : [player.faceDown, player.hand],
    ),
  ].filter((cards) => !kept.some((keep) => keep(twin) === cards))
  const pool = shuffled(hidden.flat(), random)
  for (const cards of hidden) cards.splice(0, cards.length, ...pool.splice(0, cards.length))
  twin.deck.push(...under)
  return twin
}

describe.each([...presetTables, randomTables])('$name', ({ games, setUp }) => {
  function eachGame(check) {
    for (let seed = 1; seed <= games; seed++) {
      const random = seededRandom(seed)
      const { rules, players } = setUp(random)
      check([...randomGame(rules, players, random)], random)
    }
  }

  test('cards are conserved, the seat in turn can move, and games end with everyone placed', () => {
    eachGame((steps) => {
      const deck = fullDeck(steps[0].game.rules).sort().join()
      for (const { game } of steps) {
        const held = game.seats.flatMap(({ hand, faceUp, faceDown }) => [...hand, ...faceUp, ...faceDown])
        expect([...game.deck, ...game.pile, ...game.burned, ...held].sort().join()).toBe(deck)
        if (game.phase === 'play') expect(offeredMoves(playerView(game, game.turn.seat))).not.toHaveLength(0)
      }
      const { game } = steps.at(-1)
      expect(game.places.toSorted((a, b) => a - b)).toEqual(game.seats.map((_, seat) => seat))
    })
  })

  test('the moves offered are exactly those accepted', () => {
    eachGame((steps, random) => {
      for (const { game, record } of steps) {
        const lastMover = record.moves.at(-1)?.seat ?? 0
        for (const seat of new Set([game.turn?.seat ?? 0, lastMover, random(game.seats.length)])) {
          const view = playerView(game, seat)
          const accepts = (move) => apply(game, { seat, ...move }).ok
          const accepted = new Set(conceivableMoves(game, seat, random).filter(accepts).map(key))
          expect([...accepted].sort().join()).toBe([...new Set(offeredMoves(view).map(key))].sort().join())

          const own = [...view.own.hand, ...view.seats[seat].faceUp]
          const cards = shuffled([...own, pick(STANDARD_DECK, random)], random).slice(0, 2 + random(4))
          const isOffered = !!view.own.offer.arrange && holds(own, cards) && !layoutFault(game.rules, cards)
          expect(accepts({ type: 'arrange', cards })).toBe(isOffered)
          if (view.own.offer.arrange)
            expect(accepts({ type: 'arrange', cards: view.own.offer.arrange.suggestion })).toBe(true)
        }
      }
    })
  })

  test('whatever is not offered comes with a reason', () => {
    eachGame((steps, random) => {
      for (const { game } of steps) {
        const view = playerView(game, game.turn?.seat ?? random(game.seats.length))
        const { seat, hand, offer } = view.own
        for (const [zone, cards] of [
          ['hand', hand],
          ['faceUp', view.seats[seat].faceUp],
        ]) {
          for (const card of zone === offer.zone ? without(cards, offer.play) : without(cards, hand)) {
            if (game.phase === 'play')
              expect(apply(game, { seat, type: 'play', cards: [card] }).error).toBe(
                offer.barred?.includes(card) ? 'barred' : offer.whyNot[zone],
              )
          }
        }
      }
    })
  })

  test('a record replays to the same state, and no move changes an earlier one', () => {
    eachGame((steps, random) => {
      for (const match of [steps[0], pick(steps, random), steps.at(-1)]) {
        expect(unwrap(replay(JSON.parse(JSON.stringify(match.record))))).toEqual(match)
        const view = playerView(match.game, 0)
        expect(gameViewSchema.parse(view)).toEqual(view)
      }
    })
  })

  test('shuffling the cards that a seat cannot see changes nothing that it is sent', () => {
    eachGame((steps, random) => {
      for (const [index, { game }] of steps.entries()) {
        const viewer = pick([null, ...game.seats.keys()], random)
        const twin = reshuffled(game, viewer, random)
        // Whether somebody else has a quick draw follows from their hidden cards, so it changes too.
        if (twin.quickDraw?.seat !== viewer) twin.quickDraw = null
        expect(JSON.stringify(viewOf(twin, viewer))).toBe(JSON.stringify(viewOf(game, viewer)))

        const move = steps[index + 1]?.record.moves.at(-1)
        if (!move) continue
        // Only what the move itself shows is held in place: the cards that it is made with, a drawn
        // card that the viewer sees or that may fit. The last arrange shows who holds the lowest card.
        const kept = [(world) => world.seats[move.seat].hand]
        if (move.type === 'flip') kept.push((world) => world.seats[move.seat].faceDown)
        if (move.seat === viewer || move.type === 'draw') kept.push((world) => world.deck)
        if (game.phase === 'setup' && steps[index + 1].game.phase === 'play') continue
        const sent = (world) => {
          const outcome = unwrap(apply(world, move))
          return JSON.stringify([
            viewOf(outcome.game, viewer),
            outcome.events.map((event) => eventFor(event, viewer)),
          ])
        }
        expect(sent(reshuffled(game, viewer, random, kept))).toBe(sent(game))
      }
    })
  })
})
