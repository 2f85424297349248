import { expect, test } from 'vitest'
import { normal } from '@core/bots/normal'
import { begin, stagedMatch } from '@core/engine/match'
import { playerView } from '@core/engine/view'
import { connectInMemory } from '@core/host/memory-channel'
import { LONGEST_THOUGHT_MS } from '@core/table/bot-moves'
import { practiceHost } from '@renderer/features/practice/practice-host'
import { FakeClock } from '../support/clock'
import { positionWhere } from '../support/positions'

const sensibly = ({ game }, seat) => normal({ view: playerView(game, seat) })
const theirTurn = positionWhere('tens-and-twos', 2, (view) => view.turn === 1 && view.step > 4)
const delivered = () => new Promise(setImmediate)

/** A client in seat 0 of a practice host, over the in-memory channel. */
async function practise(opponents, start = theirTurn, stack) {
  const clock = new FakeClock()
  const seen = { moves: [], match: start, messages: [] }
  function onMove(move, match) {
    seen.moves.push(move)
    seen.match = match
  }
  const { host, token } = practiceHost(
    { start, seat: 0, botSpeed: 'normal', opponents, stack, onMove },
    clock,
  )
  const channel = connectInMemory(host)
  const send = (message) => channel.send(JSON.stringify(message))
  channel.receive({
    onOpen: () => send({ type: 'hello', protocol: 1, token }),
    onMessage(text) {
      seen.messages.push(JSON.parse(text))
      if (seen.messages.at(-1).type === 'ping') send({ type: 'pong' })
    },
    onClose: () => (seen.isClosed = true),
  })
  await delivered()
  async function move(made, step) {
    send({ id: 1, type: 'move', game: 1, step, move: made })
    await delivered()
    return seen.messages.findLast(({ type }) => type === 'answer').refusal
  }
  return { clock, host, move, seen }
}

test('a staged game is played to its end, and is not scored', async () => {
  const { game, history } = begin(theirTurn.record)
  const { clock, host, move, seen } = await practise(sensibly, stagedMatch(game, history[0]))
  while (seen.match.game.phase !== 'over') {
    const made = sensibly(seen.match, 0)
    if (made) expect(await move(made, seen.match.game.step)).toBeNull()
    else expect(await clock.next()).toBe(true)
  }
  await delivered()
  expect(seen.match.history).toHaveLength(seen.moves.length + 1)
  expect(seen.messages.findLast(({ table }) => table).table).toMatchObject({
    game: { phase: 'over' },
    evening: { games: 0 },
  })
  host.party.close()
  await delivered()
  expect([seen.isClosed, clock.pending]).toEqual([true, 0])
})

test('the others take their time, and the player is refused meanwhile', async () => {
  const { clock, move, seen } = await practise(sensibly)
  const { step } = theirTurn.game
  await clock.advance(999)
  expect(await move({ type: 'pickUp' }, step)).toBe('notYourTurn')
  expect(seen.moves).toEqual([])
  await clock.next()
  expect(seen.moves).toEqual([{ seat: 1, ...sensibly(theirTurn, 1) }])
  expect(await move({ type: 'pickUp' }, step)).toBe('tooLate')
})

test('the cards are stacked just before a move is made', async () => {
  const stacked = []
  const { clock, seen } = await practise(sensibly, theirTurn, (game, move) => {
    stacked.push(move)
    return { ...game, burned: [...game.burned, 'marker'] }
  })
  while (seen.moves.length === 0) await clock.next()
  expect(stacked).toEqual(seen.moves)
  expect(seen.match.game.burned).toContain('marker')
})

test.each([
  ['fails', () => Promise.reject(new Error('no worker'))],
  ['has no move', () => null],
  ['cheats', () => ({ type: 'flip', index: 0 })],
])('Normal moves for an opponent that %s', async (_, opponents) => {
  const { clock, seen } = await practise(opponents)
  await clock.advance(999)
  await clock.next()
  expect(seen.moves).toEqual([{ seat: 1, ...sensibly(theirTurn, 1) }])
})

test('a slow opponent is waited for, and its answer is dropped once the game has been closed', async () => {
  let answer
  const { clock, host, seen } = await practise(() => new Promise((resolve) => (answer = resolve)))
  await clock.advance(3 * LONGEST_THOUGHT_MS)
  host.party.close()
  answer(sensibly(theirTurn, 1))
  await delivered()
  expect(seen.moves).toEqual([])
})
