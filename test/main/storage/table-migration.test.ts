import { expect, test } from 'vitest'
import { tableFormat } from '@core/library/saved-table'
import { unwrap } from '../../support/games'
import { positionWhere } from '../../support/positions'
import { openTable, stagedTable } from '../../support/tables'

test('a winner who had left a game of release 0.2 has that win once, when it ends', async () => {
  const match = positionWhere('classic', 3, (view) => view.places[0] === 0 && view.phase !== 'over')
  const { party, ...facts } = tableFormat('serve').write({ state: stagedTable(match), port: null })
  const person = (seat) => ({
    kind: 'person',
    id: seat + 1,
    name: `Seat ${seat}`,
    wins: 0,
    token: `token-${seat}`,
  })
  const left = { kind: 'bot', id: 1, name: 'Ann', wins: 1, level: 'normal', caretaker: true, wasOut: true }
  const { state } = unwrap(
    tableFormat('serve').read({
      ...facts,
      format: 'tens-and-twos/table',
      version: 2,
      owner: 'token-1',
      seats: [left, person(1), person(2)],
      former: [{ token: 'token-0', wins: 1, news: null, player: 1 }],
    }),
  )
  const { connect, playUntil } = openTable({ state })
  await playUntil([connect('token-1'), connect('token-2')])
  const ann = connect('token-0')
  ann.ask({ type: 'join', name: 'Ann' })
  expect([ann.view.waiting[0], ann.view.evening.standings[0]]).toMatchObject([
    { id: 1, wins: 1 },
    { id: 1, wins: 1 },
  ])
})
