import { ofRank } from '@core/rules/cards'
import { inTurn, positionWhere } from '../support/positions'
import { expect } from './support/fixtures'
import { button, cardIn, log, press, usableCards } from './support/player'
import { test } from './support/seat'

const lastLine = (page) => log(page).locator('p').last()

test.describe('house moves', () => {
  const holdingOne = (rank, also = () => true) =>
    positionWhere('party', 4, (view) => {
      const isPlain = view.deck > 0 && view.direction === 1 && view.pile.at(-1)?.[0] !== rank
      return isPlain && ofRank(view.own.offer.play, rank).length === 1 && also(view)
    })
  const onANine = (view) => view.demand?.rank === '9'

  for (const [name, rank, also, told, status, demand] of [
    ['a skip', '8', undefined, 'You played an 8. That skips Seat 1.', 'Seat 2', '8 or higher'],
    [
      'a see-through card',
      '3',
      onANine,
      'You played a 3. The card beneath still counts.',
      'Seat 1',
      '9 or higher',
    ],
    [
      'play lower',
      '7',
      undefined,
      'You played a 7. The next card must be a 7 or lower.',
      'Seat 1',
      '7 or lower',
    ],
    [
      'a joker',
      'X',
      onANine,
      'You played a joker. Play changes direction. The card beneath still counts.',
      'Seat 3',
      '9 or higher',
    ],
  ]) {
    test(name, async ({ sitAt }) => {
      const { page, own } = await sitAt(holdingOne(rank, also))
      await cardIn(page, 'Your hand', ofRank(own.hand, rank)[0]).click()
      await expect(lastLine(page)).toHaveText(told)
      await expect(page.getByRole('status')).toHaveText(`${status} to play`)
      await expect(page.getByText(demand, { exact: true })).toBeVisible()
    })
  }

  test('cutting in', async ({ sitAt }) => {
    const match = positionWhere('party', 4, (view) => view.own.offer.cutIn && view.deck > 0)
    const { page, expectMoves } = await sitAt(match)
    await page.getByRole('button', { name: 'Cut in' }).click()
    await expectMoves({ type: 'throwIn' })
    await expect(lastLine(page)).toHaveText(
      /^You cut in with .*\. Four of a kind burned \d+ cards\. Play again\.$/,
    )
    await expect(page.getByRole('status')).toHaveText('Your turn. Play any card')
  })

  test('going out while others play on', async ({ sitAt }) => {
    const isLastCard = (view) =>
      view.own.offer.play.length === 1 && view.own.hand.length === 1 && view.seats[0].faceDown === 0
    const { page } = await sitAt(
      positionWhere('classic', 4, (view) => isLastCard(view) && view.places.length === 1),
    )
    await usableCards(page).click()
    await expect(lastLine(page)).toContainText('You are out, in 2nd place.')
    await expect(page.getByText('You are out, in 2nd place', { exact: true })).toBeVisible()
    await expect(page.getByRole('status')).toContainText('to play')
  })
})

test('a hint names Master’s move and its chance, once the owner allows it', async ({ sitAt }) => {
  const { page, made } = await sitAt(
    positionWhere('tens-and-twos', 3, (view) => inTurn(view) && view.pile.length === 0),
  )
  await expect(button(page, 'Hint')).toBeHidden()
  await press(page, 'Players and table')
  await page.getByRole('switch', { name: 'Hints' }).click()
  await press(page, 'Close', 'Hint')
  await expect(page.getByRole('note')).toHaveText(/^Master would play .+\. Chance of winning: \d+%\.$/)
  expect(made()).toEqual([])
  await expect(page.locator('.hinted').first()).toBeEnabled()
})
