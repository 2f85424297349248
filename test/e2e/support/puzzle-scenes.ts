import { PUZZLES } from '@core/puzzles/collection'
import { button, group, usableCards } from './player'

const RANK_NAMES = { T: '10', J: 'jack', Q: 'queen', K: 'king', A: 'ace', X: '(red|black) joker' }

export const tileOf = (page, puzzle) =>
  page.getByRole('button', { name: new RegExp(`^Puzzle ${PUZZLES.indexOf(puzzle) + 1} `) })

/** Plays a card of which the player has just one, once it is their turn. */
export const playLone = (page, rank) =>
  usableCards(page)
    .and(page.getByRole('button', { name: new RegExp(`^${RANK_NAMES[rank] ?? rank}`) }))
    .click()

/** The player holds two odd cards, and the wrong one first loses. */
export const SHORT_PUZZLE = PUZZLES.find(
  ({ line, player, isIntro }) =>
    !isIntro &&
    line[1] === 'pickUp' &&
    line.length === 3 &&
    player.hand.length === 2 &&
    player.faceDown.length === 0,
)

const mostCrowded = PUZZLES.findLast(({ rules }) => rules === 'jokers-gift')
const withTableCards = PUZZLES.findLast(({ rival }) => rival.faceUp.length > 0)

/** They begin and end at the home screen. */
export const PUZZLE_SCENES = {
  async puzzle(page) {
    await button(page, 'Puzzles').click()
    await tileOf(page, mostCrowded).click()
    await group(page, 'Your hand').waitFor()
  },
  async 'puzzle-hint'(page) {
    await button(page, 'Leave').click()
    await tileOf(page, withTableCards).click()
    await button(page, 'Hint').click()
  },
  async 'puzzle-refuted'(page) {
    await button(page, 'Leave').click()
    await tileOf(page, SHORT_PUZZLE).click()
    await playLone(page, SHORT_PUZZLE.line[2])
    await page.getByRole('status').filter({ hasText: 'Game over' }).waitFor()
  },
  async 'puzzle-solved'(page) {
    await button(page, 'Try again').click()
    await playLone(page, SHORT_PUZZLE.line[0])
    await playLone(page, SHORT_PUZZLE.line[2])
    await page.getByRole('heading', { name: 'Solved!' }).waitFor()
  },
  async puzzles(page) {
    await button(page, 'Leave').click()
    await tileOf(page, PUZZLES[0]).waitFor()
  },
  'home-again': (page) => button(page, 'Back').click(),
}
