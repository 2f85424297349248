import { PUZZLES } from '@core/puzzles/collection'
import { expect, test } from './support/fixtures'
import { button, cardName, hand, log, strike } from './support/player'
import { playLone, SHORT_PUZZLE, tileOf } from './support/puzzle-scenes'

const note = (page) => page.getByRole('note')
const heading = (page, name) => page.getByRole('heading', { name })

async function open(page, puzzle) {
  await button(page, 'Puzzles').click()
  await tileOf(page, puzzle).click()
  await expect(note(page)).toContainText('Find the one sure way')
}

test('a wrong try is refuted on the table, and the right one is remembered', async ({ launchApp }) => {
  const { app, page, dataDir } = await launchApp()
  const [first, , last] = SHORT_PUZZLE.line
  await open(page, SHORT_PUZZLE)
  await expect(page.getByRole('img', { name: `Hand: ${cardName(SHORT_PUZZLE.rival.hand[0])}` })).toBeVisible()
  await expect(page.getByText('Lynx', { exact: true })).toBeVisible()
  await playLone(page, last)
  await expect(note(page)).toContainText('That loses')
  await expect(log(page)).toContainText('Wren is out')

  await button(page, 'Try again').click()
  await playLone(page, first)
  await playLone(page, last)
  await expect(heading(page, 'Solved!')).toBeVisible()
  await button(page, 'Next puzzle').click()
  await expect(page.getByRole('navigation')).toContainText(`Puzzle ${PUZZLES.indexOf(SHORT_PUZZLE) + 2}`)
  await app.close()

  const again = (await launchApp(dataDir)).page
  await button(again, 'Puzzles').click()
  await expect(tileOf(again, SHORT_PUZZLE)).toHaveAccessibleName(/Solved$/)
})

test('a puzzle is solved by keys alone, and the next is one key away', async ({ launchApp }) => {
  const { page } = await launchApp()
  await button(page, 'Puzzles').press('Enter')
  await tileOf(page, SHORT_PUZZLE).press('Enter')
  await expect(hand(page)).toHaveCount(2)
  await strike(page, SHORT_PUZZLE.line[0].toLowerCase())
  await expect(log(page)).toContainText('picked up')
  await strike(page, SHORT_PUZZLE.line[2].toLowerCase())
  await expect(button(page, 'Next puzzle')).toBeFocused()
  await strike(page, 'Enter')
  await expect(note(page)).toContainText('Find the one sure way')
  await strike(page, 'h')
  await expect(note(page)).toContainText('Play')
  await button(page, 'Leave').press('Enter')
  await expect(tileOf(page, SHORT_PUZZLE)).toHaveAccessibleName(/Solved at the first try$/)
  await expect(tileOf(page, PUZZLES[PUZZLES.indexOf(SHORT_PUZZLE) + 1])).toBeFocused()
})

test('the solution plays itself, through a blind flip, and leaves the puzzle unsolved', async ({
  launchApp,
}) => {
  const { page } = await launchApp()
  const puzzle = PUZZLES.find(({ line }) => line.slice(0, -1).includes('flip'))
  await open(page, puzzle)
  await button(page, 'Solution').click()
  await heading(page, 'That was the solution.').waitFor()
  await button(page, 'Leave').click()
  await expect(tileOf(page, puzzle)).toHaveAccessibleName(/Tried$/)
})
