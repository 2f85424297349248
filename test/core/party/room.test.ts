import { expect, test } from 'vitest'
import { canCutIn } from '@core/engine/legality'
import { conflictIn } from '@core/rules/conflicts'
import { differences } from '@core/rules/options'
import { lobbyLimit, presetRules, roomFor } from '@core/rules/presets'
import { QUICK_DRAW_MS, turnDelay } from '@core/table/pacing'
import { findPosition, randomRules, seededRandom } from '../../support/games'
import { openTable } from '../../support/tables'

const names = (players) => players.map((player) => player.name).join('')

test('people beyond the rules’ cards wait, and sit down in order as room is made', () => {
  const [owner, second] = openTable({ preset: 'idiot' }).seat(...'ABCDEF')
  expect([names(owner.view.seats), names(owner.view.waiting)]).toEqual(['ABCD', 'EF'])
  second.ask({ type: 'leave' })
  expect([names(owner.view.seats), names(owner.view.waiting)]).toEqual(['ACDE', 'F'])
  owner.ask({ type: 'setRules', rules: roomFor(owner.view.rules, 5) })
  owner.ask({ type: 'start' })
  expect(owner.view.game.seats).toHaveLength(5)
})

test('any rules can be made to seat ten, and a second deck is tried first', () => {
  for (let seed = 0; seed < 300; seed++) {
    const roomy = roomFor(randomRules(seededRandom(seed)), 10)
    expect([lobbyLimit(roomy), conflictIn(roomy), roomy.handSize >= 3]).toEqual([10, null, true])
  }
  const idiot = presetRules('idiot')
  expect([4, 8, 9].map((players) => differences(roomFor(idiot, players), idiot))).toEqual([
    [],
    ['decks'],
    ['handSize', 'decks'],
  ])
})

test('the record goes to the players when the game is over, and not before', async () => {
  const { seat, connect, playUntil, party } = openTable()
  const [players, watcher] = [seat('A', 'B'), connect()]
  players[0].ask({ type: 'start' })
  await playUntil(players)
  expect(players[1].inbox.flatMap((message) => message.table?.record ?? [])).toEqual([
    party.state.tables[0].match.record,
  ])
  expect(watcher.view.record).toBeNull()
})

test('at a shared table, bots leave time to cut in on a pair whether or not anyone can', () => {
  const onAPair = ({ pile, turn }) => turn?.seat === 1 && pile.length > 1 && pile.at(-1)[0] === pile.at(-2)[0]
  for (const isAble of [true, false]) {
    const match = findPosition(
      presetRules('party'),
      3,
      (game) => onAPair(game) && canCutIn(game, 0) === isAble,
    )
    expect(turnDelay(match, { botSpeed: 'fast', hidesPauses: true }, (seat) => seat === 0)).toBe(
      QUICK_DRAW_MS,
    )
  }
})
