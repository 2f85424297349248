import { expect, test } from 'vitest'
import { normal } from '@core/bots/normal'
import { actorsIn } from '@core/engine/actors'
import { playerView } from '@core/engine/view'
import { puzzleIdSchema } from '@core/library/shared/progress'
import { nextMove, stateAfter } from '@core/puzzles/attempt'
import { PUZZLES } from '@core/puzzles/collection'
import { parseMove, formatMove } from '@core/puzzles/notation'
import { cardsIn, gameOf, GRADE_NAMES, gradeOf, IDEAS, PLAYER, RIVAL, rulesOf } from '@core/puzzles/puzzle'
import { holds } from '@core/rules/cards'
import { fullDeck } from '@core/rules/options'
import { after, gamesAlong, wrongTries } from './support'

const distinct = (pick) => new Set(PUZZLES.map(pick))
const seat = (hand, faceDown = []) => ({ hand, faceUp: [], faceDown })

test('there are at least 60, easiest first, of every grade and idea and under many rules', () => {
  const difficulties = PUZZLES.filter(({ isIntro }) => !isIntro).map(({ difficulty }) => difficulty)
  expect(PUZZLES.length).toBeGreaterThanOrEqual(60)
  expect(distinct(({ id }) => puzzleIdSchema.parse(id)).size).toBe(PUZZLES.length)
  expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b))
  expect(distinct(gradeOf)).toEqual(new Set(GRADE_NAMES))
  expect(distinct(({ idea }) => idea)).toEqual(new Set(IDEAS))
  expect(distinct(({ rules }) => rules).size).toBeGreaterThanOrEqual(8)
})

test('the first sixteen are easy ones under the rules of a first solo game, easiest first', () => {
  const first = PUZZLES.slice(0, 16)
  const difficulties = first.map(({ difficulty }) => difficulty)
  expect(PUZZLES.filter((puzzle) => gradeOf(puzzle) === 'intro')).toEqual(first)
  expect(new Set(first.map(({ rules }) => rules))).toEqual(new Set(['tens-and-twos']))
  expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b))
  expect(difficulties.at(-1)).toBeLessThan(2)
})

test('each line is legal and wins, with real cards, a choice to make and no race to cut in', () => {
  for (const puzzle of PUZZLES) {
    const games = gamesAlong(puzzle)
    expect(holds(fullDeck(rulesOf(puzzle)), cardsIn(puzzle)), puzzle.id).toBe(true)
    expect(games.at(-1), puzzle.id).toMatchObject({ phase: 'over', places: [PLAYER, RIVAL] })
    expect(
      games.flatMap((game) => actorsIn(game).throwers),
      puzzle.id,
    ).toEqual([])
    expect(wrongTries(puzzle)[0].game.step, puzzle.id).toBe(1)
  }
})

test('the player never has two face-down cards to choose between, which a line could not tell apart', () => {
  expect(PUZZLES.filter(({ player }) => player.faceDown.length > 1)).toEqual([])
})

test("Normal's habit solves fewer than a third, and none of the two hardest grades", () => {
  const normalAction = PUZZLES.filter((puzzle) =>
    gamesAlong(puzzle)
      .filter((game) => game.turn?.seat === PLAYER)
      .every((game) => formatMove(normal({ view: playerView(game, PLAYER) })) === puzzle.line[game.step]),
  )
  expect(normalAction.length).toBeLessThan(PUZZLES.length / 3)
  expect(normalAction.map(gradeOf).filter((grade) => grade === 'tough' || grade === 'fiendish')).toEqual([])
})

test('any suit of the right rank keeps to the line', () => {
  const puzzle = {
    rules: 'idiot',
    pile: [],
    player: seat(['5C', '5D']),
    rival: seat(['5H', 'KS']),
    line: ['5', '5', '5'],
  }
  let game = gameOf(puzzle)
  const states = [{ type: 'play', cards: ['5D'] }, null, null].map((own) => {
    const move = own ?? nextMove(puzzle, 'onLine', game, game.turn.seat)
    game = after(game, move)
    return stateAfter(puzzle, 'onLine', move, game)
  })
  expect(states).toEqual(['onLine', 'onLine', 'solved'])
})

test('a wrong move is called lost only if no face-down card could have saved it', () => {
  const stateWith = (rival) => {
    const puzzle = { rules: 'idiot', pile: [], player: seat(['TC', '9C']), rival, line: ['T', '9'] }
    const move = parseMove(gameOf(puzzle), '9')
    return stateAfter(puzzle, 'onLine', move, after(gameOf(puzzle), move))
  }
  expect(stateWith(seat(['KS']))).toBe('lost')
  expect(stateWith(seat([], ['KS']))).toBe('gambled')
})
