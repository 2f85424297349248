import { expect, test } from 'vitest'
import { seededRandom } from '@core/bots/seeded'
import { PUZZLES } from '@core/puzzles/collection'
import { family, puzzleFrom } from '../../tools/puzzles/hill-climbing'
import { chosen } from '../../tools/puzzles/selection'

const seat = (...hand) => ({ hand, faceUp: [], faceDown: [] })

test('each stored puzzle has the id, line, idea and difficulty that its cards give', () => {
  for (const puzzle of PUZZLES) {
    const { rules, pile, player, rival, isIntro } = puzzle
    expect({ ...puzzleFrom({ rules, pile, player, rival }), isIntro }).toEqual(puzzle)
  }
})

test('an endgame with two ways to win is no puzzle, and nor is one with none', () => {
  const withHand = (...hand) =>
    puzzleFrom({ rules: 'idiot', pile: [], player: seat(...hand), rival: seat('9D') })
  expect(withHand('4C', 'KC').line).toEqual(['K', 'pickUp', '4'])
  expect(withHand('QC', 'KC')).toBeNull()
  expect(withHand('4C', '5C')).toBeNull()
})

test('a seed always breeds the same puzzles', () => {
  const bred = family('idiot', seededRandom(3))
  expect(bred.length).toBeGreaterThan(0)
  expect(family('idiot', seededRandom(3))).toEqual(bred)
})

test('too few puzzles are refused, naming the grade', () => {
  expect(chosen([[PUZZLES[0]]], 1)).toEqual({ ok: false, error: 'fiendish' })
})
