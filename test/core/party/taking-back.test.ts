import { expect, test } from 'vitest'
import { dealFor } from '@core/bots/play-game'
import { replay } from '@core/engine/match'
import { WrittenFile } from '@core/files/written-file'
import { GameHistory } from '@core/library/history'
import { presetRules } from '@core/rules/presets'
import { diskFolder } from '@main/storage/disk-folder'
import { finishedGameAt } from '@renderer/features/history/finished-game'
import { seededRandom, unwrap } from '../../support/games'
import { tempDir } from '../../support/hosts'
import { normalRequest, openTable, restarted, stagedTable } from '../../support/tables'

const TAKE_BACK = { type: 'takeBack' }

function solo({ kind = 'solo', preset = 'four-down', settings, ...ports } = {}) {
  const dealt = dealFor(presetRules(preset), ['Ann', 'Otter'], seededRandom(3))
  const running = openTable({ state: stagedTable(dealt, { kind, bots: [1], settings }), ...ports })
  const ann = running.connect('token-0')
  const toTurn = (step) => running.playUntil([ann], (game) => game.step >= step && game.turn?.seat === 0)
  return { ...running, ann, toTurn }
}

test('each take-back returns to the position before one more of the player’s moves, down to the deal', async () => {
  const { party, clock, ann } = solo()
  const before = []
  while (before.length < 6) {
    const { game } = party.state.tables[0].match
    if (!normalRequest(ann.view)) await clock.next()
    else if (ann.play() === null) before.push(game)
  }
  await clock.next()

  for (const [index, game] of before.toReversed().entries()) {
    expect(ann.view.mayTakeBack).toBe(true)
    expect(ann.ask(TAKE_BACK)).toBeNull()
    expect(party.state.tables[0].match.game).toEqual(game)
    const update = ann.inbox.at(-1)
    expect([update.anew, update.table.epoch, update.steps.at(-1).step]).toEqual([true, index + 1, game.step])
  }
  expect(ann.view.mayTakeBack).toBeUndefined()
  expect(ann.ask(TAKE_BACK)).toBe('noTakeBack')
})

test('a move that is sent again after it was taken back is too late, even after a restart', async () => {
  const { party, ann, toTurn } = solo()
  await toTurn(4)
  const move = { ...normalRequest(ann.view), epoch: 0 }
  ann.ask(move)
  ann.ask(TAKE_BACK)
  const again = restarted(party).connect('token-0')
  expect(again.ask(move)).toBe('tooLate')
  expect(again.ask({ ...move, epoch: 1 })).toBeNull()
})

test('a hint that was asked for before a take-back is not given after it', async () => {
  const hint = {}
  const { ann, toTurn } = solo({ advise: () => new Promise((give) => (hint.give = give)) })
  await toTurn(4)
  expect(ann.ask({ type: 'hint' })).toBeNull()
  ann.ask(TAKE_BACK)
  hint.give(null)
  await new Promise(setImmediate)
  expect(ann.inbox.map(({ type }) => type)).not.toContain('hint')
})

test('taking back the end takes back its score, and History keeps both ends, with the second marked', async () => {
  const { party, ann, playUntil } = solo()
  const history = new GameHistory(diskFolder(tempDir()), expect.unreachable)
  const score = () => [party.state.evening, party.state.seats.map(({ wins }) => wins)]
  const unscored = score()
  await playUntil([ann])
  const scored = score()
  history.keep(finishedGameAt(ann.view), new Date(1))

  expect(ann.ask(TAKE_BACK)).toBeNull()
  expect(score()).toEqual(unscored)
  await playUntil([ann])
  expect(score()).toEqual(scored)
  history.keep(finishedGameAt(ann.view), new Date(2))

  expect(history.list().games.map(({ takeBacks }) => takeBacks)).toEqual([1, undefined])
  expect(unwrap(replay(ann.view.record)).record).toMatchObject({ version: 3, takeBacks: 1 })
  expect(new WrittenFile('record').checked(ann.view.record).ok).toBe(true)

  ann.ask({ type: 'start' })
  expect(ann.view.epoch).toBeUndefined()
})

test('the game that ends an evening stays ended', async () => {
  const { ann, playUntil } = solo({ settings: { goal: { games: 1 } } })
  await playUntil([ann])
  expect(ann.ask(TAKE_BACK)).toBe('noTakeBack')
})

test.each(['hosted', 'serve'])('nobody takes a move back at a %s table', async (kind) => {
  const { ann, toTurn } = solo({ kind })
  await toTurn(4)
  expect(ann.ask(TAKE_BACK)).toBe('noTakeBack')
})
