import { describe, expect, test } from 'vitest'
import { newEvening } from '@core/party/shared/evening'
import { isPlaying } from '@core/party/state'
import { galleryLayout } from '@renderer/features/television/gallery-layout'
import {
  AFTERMATH_MS,
  nextShot,
  OPENING_SHOT,
  RESULT_MS,
  SHORTEST_SHOT_MS,
} from '@renderer/features/television/shots'
import { gameOf, isDecider, stakesOf } from '@renderer/features/television/stakes'
import { tileLayout } from '@renderer/features/television/tile-layout'
import { partyOf } from '../support/parties'

describe('what is at stake', () => {
  /** Players 1, 2 and so on have these points after so many games, and are playing the next. */
  function after(games, points, settings, { lines = [], ...changes } = {}) {
    const par = 6 * games
    const standings = points.map((score, index) => ({
      ...{ id: index + 1, points: score, parSeen: par, lastGame: games },
      ...lines[index],
    }))
    const { dealtIn = standings.map(({ id }) => id), ...evening } = changes
    return { evening: { ...newEvening(), games, par, standings, ...evening }, settings, dealtIn }
  }
  const FIVE = { goal: { games: 5 } }
  const FIFTY = { goal: { points: 50 } }
  const SCORED = { lastGame: 5, parSeen: 30 }

  test.each([
    ['the first game', after(0, [], FIVE), { kind: 'worth', points: 12 }, false],
    ['an endless evening', after(9, [90, 20], {}), { kind: 'leads', points: 70 }, false],
    ['a tie', after(2, [12, 12], FIVE), { kind: 'level' }, false],
    ['a tie before the last game', after(4, [24, 24], FIVE), { kind: 'level' }, true],
    ['a lead before the last game', after(4, [30, 25], FIVE), { kind: 'clinches', points: 8 }, true],
    ['a lead of one win', after(4, [36, 24], FIVE), { kind: 'clinches', points: 1 }, false],
    ['a greater lead', after(4, [37, 24], FIVE), { kind: 'uncatchable' }, false],
    ['a lead that a latecomer could match', after(3, [36, 0], FIVE), { kind: 'clinches', points: 1 }, false],
    [
      'a rival who is owed for a missed game',
      after(4, [37, 24], FIVE, { lines: [{}, { parSeen: 18 }] }),
      { kind: 'clinches', points: 6 },
      true,
    ],
    [
      'a leader whose table has finished',
      after(4, [37, 30], FIVE, { lines: [SCORED] }),
      { kind: 'leads', points: 7 },
      true,
    ],
    [
      'a rival whose table has finished',
      after(4, [37, 36], FIVE, { lines: [{}, SCORED] }),
      { kind: 'uncatchable' },
      false,
    ],
    ['the wait for the last game', after(4, [30, 25], FIVE, { dealtIn: null }), { points: 8 }, false],
    ['a goal in points', after(4, [41, 20], FIFTY), { kind: 'needs', points: 9, goal: 50 }, false],
    ['a goal in everyone’s reach', after(7, [44, 40], FIFTY), { kind: 'needs', points: 6 }, true],
    [
      'a goal that one table has met',
      after(4, [53, 20], FIFTY, { lines: [SCORED] }),
      { kind: 'reached' },
      false,
    ],
    ['any lead, with finals to come', after(3, [36, 0], { ...FIVE, finals: true }), { kind: 'leads' }, false],
    [
      'the round before the finals',
      after(4, [48, 0], { ...FIVE, finals: true }, { tables: 2 }),
      { kind: 'beforeFinals' },
      false,
    ],
    [
      'the finals',
      after(5, [48, 0], { ...FIVE, finals: true }, { finals: { stage: 'playing' } }),
      { kind: 'finals' },
      false,
    ],
  ])('in %s', (_, situation, stakes, decides) => {
    expect(stakesOf(situation)).toMatchObject(stakes)
    expect(isDecider(situation)).toBe(decides)
  })

  test('a game is never past the last, though the goal is lowered', () => {
    expect(gameOf(after(2, [], FIVE))).toEqual({ game: 3, games: 5 })
    expect(gameOf(after(6, [], FIVE))).toEqual({ game: 7, games: 7 })
    expect(gameOf(after(2, [], FIFTY))).toEqual({ game: 3 })
  })

  test('whatever is promised in an evening of rounds comes true', () => {
    let promises = 0
    for (let seed = 1; seed <= 12; seed++) {
      const { party, owner, split } = partyOf(6, { seed, settings: { goal: { games: 3 } } })
      const promised = []
      while (!party.state.evening.isOver) {
        split()
        for (let table = 1; isPlaying(party.state); table++) {
          const { evening, settings, tables } = party.state
          const stakes = stakesOf({ evening, settings, dealtIn: tables.flatMap(({ players }) => players) })
          const [leader] = evening.standings
          if (['uncatchable', 'clinches'].includes(stakes.kind))
            promised.push({ id: leader.id, by: evening.games + 1, at: leader.points + (stakes.points ?? 0) })
          owner.ask({ type: 'callTime', table })
        }
        const { games, standings } = party.state.evening
        for (const promise of promised.filter(({ by }) => by === games))
          promise.isDue = standings.find(({ id }) => id === promise.id).points >= promise.at
      }
      const due = promised.filter(({ isDue }) => isDue)
      for (const { id } of due) expect(party.state.evening.standings[0].id).toBe(id)
      promises += due.length
    }
    expect(promises).toBeGreaterThan(0)
  })
})

describe('the table that is shown', () => {
  const table = (cards, more) => ({ phase: 'play', paused: false, places: [], cards, ...more })
  const [CALM, NEAR, LAST] = [table([9, 7, 8]), table([9, 2, 8]), table([9, 1, 8])]
  const OVER = table([9, 0, 8], { phase: 'over' })

  /** The table that is shown at each of these moments. */
  function shown(moments, { ending = 'firstOut', fixed = null } = {}) {
    let shot = OPENING_SHOT
    return moments.map(([now, ...tables]) => (shot = nextShot(shot, { tables, ending, fixed }, now)).table)
  }

  test('is none until someone is a turn from their last card, and stays for the result', () => {
    const end = 20_000
    expect(
      shown([
        [0, CALM, CALM, CALM],
        [1000, CALM, NEAR, CALM],
        [end, CALM, OVER, LAST],
        [end + RESULT_MS - 1, CALM, OVER, LAST],
        [end + RESULT_MS, CALM, OVER, LAST],
      ]),
    ).toEqual([null, 2, 2, 2, 3])
  })

  test('gives way to a nearer end and not to an equal one, and lingers on a card that failed', () => {
    expect(
      shown([
        [0, CALM, NEAR],
        [10_000, NEAR, NEAR],
        [20_000, LAST, NEAR],
        [30_000, LAST, CALM],
        [30_000 + AFTERMATH_MS - 1, CALM, CALM],
        [30_000 + AFTERMATH_MS, CALM, CALM],
      ]),
    ).toEqual([2, 2, 1, 1, 1, null])
  })

  test('never flickers, however the tables swing', () => {
    const moments = Array.from({ length: 200 }, (_, tick) => [
      tick * 400,
      ...[0, 1, 2].map((index) => [CALM, CALM, NEAR, CALM, LAST][(Math.floor(tick / 9) * (index + 2)) % 5]),
    ])
    const tables = shown(moments)
    const cuts = moments
      .filter((_, tick) => tick > 0 && tables[tick] !== tables[tick - 1])
      .map(([now]) => now)
    expect(cuts.length).toBeGreaterThan(3)
    expect(Math.min(...cuts.slice(1).map((now, cut) => now - cuts[cut]))).toBeGreaterThanOrEqual(
      SHORTEST_SHOT_MS,
    )
  })

  test('is the duel for last place, where the last one left loses, and never a paused table', () => {
    const duel = table([0, 2, 8], { places: [0] })
    expect(shown([[0, NEAR, LAST, duel]], { ending: 'lastLeft' })).toEqual([3])
    expect(shown([[0, CALM, { ...LAST, paused: true }]])).toEqual([null])
  })

  test('is the last one in play, and then the results', () => {
    expect(
      shown([
        [0, OVER, CALM],
        [9000, OVER, OVER],
        [9000 + RESULT_MS, OVER, OVER],
      ]),
    ).toEqual([2, 2, null])
  })

  test('is the fixed one until the round ends, if the round has it', () => {
    const round = [
      [0, CALM, LAST],
      [1000, OVER, LAST],
      [60_000, OVER, LAST],
      [61_000, OVER, OVER],
    ]
    expect(shown(round, { fixed: 1 })).toEqual([1, 1, 1, null])
    expect(shown(round.slice(0, 1), { fixed: 3 })).toEqual([2])
  })
})

test.each([
  [2, 5],
  [10, 5],
  [25, 2],
])('%i tables of %i fit the narrowest television in type that can be read', (tables, seats) => {
  const { columns, em, height } = tileLayout(tables, seats, 77, 45)
  expect(em).toBeGreaterThan(1)
  expect(Math.ceil(tables / columns) * height).toBeLessThanOrEqual(45)
})

test('fifty portraits can still be told apart', () => {
  expect(galleryLayout(50, 51, 39, true).diameter).toBeGreaterThan(3.5)
})
