import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stepsFor, watcherView } from '@core/engine/view'
import { toLobby } from '@core/party/lobby'
import { isPlaying } from '@core/party/state'
import { lobbyLimit, presetRules } from '@core/rules/presets'
import { seededRandom } from '../../support/games'
import { partyOf } from '../../support/parties'

/** The hand, the table cards and the decks of rules that seat from three to ten. */
const DEALS = [
  [7, 4, 1],
  [5, 4, 1],
  [3, 3, 1],
  [4, 2, 1],
  [3, 2, 1],
  [5, 4, 2],
  [5, 3, 2],
  [3, 3, 2],
]

test('from 2 to 40 people and under any rules, a round seats everyone at even tables', () => {
  const limits = new Set()
  for (let people = 2; people <= 40; people++) {
    const room = partyOf(people, { seed: people })
    for (const [handSize, tableCards, decks] of DEALS) {
      const rules = { ...presetRules('classic'), handSize, tableCards, decks }
      room.party.amend((state) => toLobby({ ...state, rules }))
      room.split()
      const sizes = room.party.state.tables.map(({ players }) => players.length)
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1)
      expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.min(5, lobbyLimit(rules)))
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(2)
      expect(room.guests.filter(({ view }) => !view.game.own)).toEqual([])
      limits.add(lobbyLimit(rules))
    }
  }
  expect([...limits].sort((a, b) => a - b)).toEqual([3, 4, 5, 6, 7, 8, 9, 10])
})

test('over four real rounds, twenty people meet again at most half as often as by chance', () => {
  // 160 meetings, less the 190 pairs that meet at least once when each does so 4 times in 19.
  const byChance = 160 - 190 * (1 - (15 / 19) ** 4)
  for (const seed of [1, 2, 3]) {
    const room = partyOf(20, { seed })
    const met = []
    for (let round = 0; round < 4; round++) {
      room.split()
      for (const { players } of room.party.state.tables)
        met.push(...players.flatMap((a) => players.filter((b) => a < b).map((b) => `${a} ${b}`)))
      room.finishRound()
    }
    expect(met.length - new Set(met).size).toBeLessThanOrEqual(byChance / 2)
  }
})

test('nobody is sent the hidden cards of a game that they are not in, wherever they look', async () => {
  const holds = async (seed) => {
    const room = partyOf(11, { seed })
    const random = seededRandom(seed)
    const lookers = [...room.guests, room.connect(null, { overview: true })]
    room.split()
    let watched = 0
    await room.playUntil((state) => {
      for (const looker of lookers) {
        if (random(4) === 0) looker.ask({ type: 'watch', table: 1 + random(3) })
        for (const { table, steps, tables } of looker.inbox.splice(0)) {
          const summaries = JSON.stringify(tables ?? [], (key, value) => (key === 'top' ? null : value))
          expect(summaries).not.toMatch(/"[2-9TJQKA][CDHS]"/)
          if (!table?.game || table.round.table === table.round.own) continue
          const { match } = state.tables[table.round.table - 1]
          const seen = stepsFor(match.history, null, Infinity)
          watched++
          expect([table.game.own, table.record]).toEqual([null, null])
          expect(steps).toEqual(steps.map(({ step }) => seen[step]))
          if (table.game.step === match.game.step) expect(table.game).toEqual(watcherView(match.game))
        }
      }
      return !isPlaying(state)
    })
    expect(watched).toBeGreaterThan(100)
  }
  await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 200 }), holds), { seed: 1, numRuns: 3 })
})
