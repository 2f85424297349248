import { expect, test } from 'vitest'
import { normal } from '@core/bots/normal'
import { playerView } from '@core/engine/view'
import { positionFrom } from '@core/practice/position'
import type { Practice } from '@renderer/features/practice/practice-host'
import { FakeClock } from '../support/clock'
import { positionWhere } from '../support/positions'

const sensibly = ({ game }, seat) => normal({ view: playerView(game, seat) })
const theirTurn = positionWhere('tens-and-twos', 2, (view) => view.turn === 1 && view.step > 4)

function practise(opponents, start = theirTurn) {
  const clock = new FakeClock()
  const seen = { moves: [], position: start }
  const practice = new Practice(start, 0, {
    after: clock.after,
    speed: () => 'normal',
    opponents,
    onMove(move, position) {
      seen.moves.push(move)
      seen.position = position
    },
  })
  practice.run()
  return { clock, practice, seen }
}

test('a record and a step give the position after that many moves', () => {
  const { record, game, history } = theirTurn
  expect(positionFrom({ record, step: game.step })).toMatchObject({ game, history })
  expect(positionFrom({ record, step: 2 }).history).toEqual(history.slice(0, 3))
})

test('a game is played from the deal to its end', async () => {
  const { clock, practice, seen } = practise(sensibly, positionFrom({ record: theirTurn.record, step: 0 }))
  while (seen.position.game.phase !== 'over') {
    const move = sensibly(seen.position, 0)
    if (move) expect(practice.move(move, seen.position.game.step)).toBeNull()
    else expect(await clock.next()).toBe(true)
  }
  expect(seen.position.history).toHaveLength(seen.moves.length + 1)
  expect(clock.pending).toBe(0)
})

test('the others take their time, and the player is refused meanwhile', async () => {
  const { clock, practice, seen } = practise(sensibly)
  const { step } = theirTurn.game
  await clock.advance(999)
  expect(practice.move({ type: 'pickUp' }, step)).toBe('notYourTurn')
  expect(seen.moves).toEqual([])
  await clock.next()
  expect(seen.moves).toEqual([{ seat: 1, ...sensibly(theirTurn, 1) }])
  expect(practice.move({ type: 'pickUp' }, step)).toBe('tooLate')
})

test.each([
  ['fails', () => Promise.reject(new Error('no worker'))],
  ['has no move', () => null],
  ['cheats', () => ({ type: 'flip', index: 0 })],
])('Normal moves for an opponent that %s', async (_, opponents) => {
  const { clock, seen } = practise(opponents)
  await clock.next()
  expect(seen.moves).toEqual([{ seat: 1, ...sensibly(theirTurn, 1) }])
})

test('an answer that comes after the game was stopped is dropped', async () => {
  let answer
  const { clock, practice, seen } = practise(() => new Promise((resolve) => (answer = resolve)))
  await clock.next()
  practice.stop()
  answer(sensibly(theirTurn, 1))
  await new Promise(setImmediate)
  expect(seen.moves).toEqual([])
})
