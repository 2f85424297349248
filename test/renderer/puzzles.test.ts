import { expect, test } from 'vitest'
import { PUZZLES } from '@core/puzzles/collection'
import { parseMove } from '@core/puzzles/notation'
import { nextUnsolved } from '@renderer/features/puzzles/shelf'
import { useAttempt } from '@renderer/features/puzzles/useAttempt'
import { after } from '../core/puzzles/support'

const seat = (...hand) => ({ hand, faceUp: [], faceDown: [] })
const PUZZLE = {
  rules: 'idiot',
  pile: [],
  player: seat('4C', 'KC'),
  rival: seat('9D'),
  line: ['K', 'pickUp', '4'],
}

function sitting() {
  const tries = []
  const attempt = useAttempt(PUZZLE, (solved) => tries.push(solved))
  const play = (...texts) => {
    for (const text of texts) {
      const move = parseMove(attempt.game.value, text)
      attempt.moved(move, after(attempt.game.value, move))
    }
  }
  return { attempt, tries, play }
}

test('a wrong try counts once, plays itself out, and can be followed by a right one', () => {
  const { attempt, tries, play } = sitting()
  play('4', '9')
  expect([attempt.state.value, attempt.playsItself.value, tries]).toEqual(['lost', true, [false]])
  attempt.restart()
  expect(attempt.playsItself.value).toBe(false)
  play(...PUZZLE.line)
  expect(tries).toEqual([false, true])
})

test('a hint lights one move, and costs the first try but not the solve', () => {
  const { attempt, tries, play } = sitting()
  attempt.hint()
  expect(attempt.shownMove.value).toEqual({ type: 'play', cards: ['KC'] })
  play('K', 'pickUp')
  expect(attempt.shownMove.value).toBeNull()
  play('4')
  expect(tries).toEqual([false, true])
})

test('the solution starts again after a wrong move, and watching it solves nothing', () => {
  const { attempt, tries, play } = sitting()
  play('4')
  attempt.showSolution()
  expect(attempt.game.value.step).toBe(0)
  play(...PUZZLE.line)
  expect(attempt.state.value).toBe('solved')
  expect(tries).not.toContain(true)
})

test('the next puzzle passes over solved ones, and goes round to those left behind', () => {
  const [first, second, third] = PUZZLES
  const puzzles = { [first.id]: 'missed', [second.id]: 'firstTry' }
  expect(nextUnsolved({ puzzles })).toBe(first)
  expect(nextUnsolved({ puzzles }, first)).toBe(third)
  expect(nextUnsolved({ puzzles }, PUZZLES.at(-1))).toBe(first)
  expect(
    nextUnsolved({ puzzles: Object.fromEntries(PUZZLES.map(({ id }) => [id, 'solved'])) }),
  ).toBeUndefined()
})
