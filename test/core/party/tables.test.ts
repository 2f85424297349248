import { expect, test } from 'vitest'
import { dealTables } from '@core/party/games'
import { isPlaying } from '@core/party/state'
import { seededRandom } from '../../support/games'
import { normalRequest, openTable, restarted } from '../../support/tables'

/** Ann and Bob at one table, and Cat, Dan and Eve at another. */
function twoTables() {
  const room = openTable({ preset: 'classic' })
  const guests = room.seat('Ann', 'Bob', 'Cat', 'Dan', 'Eve')
  room.party.amend((state) =>
    dealTables(state, [state.seats.slice(0, 2), state.seats.slice(2)], seededRandom(1)),
  )
  return { ...room, guests }
}

test('each client is shown its own table, and moves only there', () => {
  const { party, guests } = twoTables()
  const [ann, , cat] = guests
  const shown = ({ view }) => [view.gameNumber, view.seats.map(({ name }) => name).join(), view.game.own.seat]
  expect([ann, cat].map(shown)).toEqual([
    [1, 'Ann,Bob', 0],
    [2, 'Cat,Dan,Eve', 0],
  ])
  expect(ann.ask(normalRequest(cat.view))).toBe('tooLate')
  expect(cat.play()).toBeNull()
  expect(party.state.tables.map(({ match }) => match.game.step)).toEqual([0, 1])
  expect(ann.inbox.flatMap(({ steps = [] }) => steps).map(({ step }) => step)).toEqual([0])
})

test('a pause stops one table alone', () => {
  const [ann, , cat] = twoTables().guests
  expect(cat.ask({ type: 'pause', paused: true })).toBeNull()
  expect([ann.view.paused, cat.view.paused]).toEqual([false, true])
})

test('every table is saved, and each game is scored when it ends', async () => {
  const { party, guests } = twoTables()
  guests.forEach((guest) => guest.play())
  const again = restarted(party)
  expect(again.party.state.tables).toEqual(party.state.tables)

  const back = guests.map(({ token }) => again.connect(token))
  await again.playUntil(back, () => !isPlaying(again.party.state))
  expect(again.party.state.evening.standings.map(({ played }) => played)).toEqual([1, 1, 1, 1, 1])
})
