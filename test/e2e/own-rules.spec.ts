import { replay } from '@core/engine/match'
import { commonRank, FACE_RANKS } from '@core/rules/cards'
import { galleryRules } from '@core/rules/gallery'
import { presetRules } from '@core/rules/presets'
import { unwrap } from '../support/games'
import { positionWhere } from '../support/positions'
import { expect, PHONE } from './support/fixtures'
import { answer, unfold } from './support/house-scenes'
import { button, byPointer, group, log, playToEnd, select, strike, takeTurn } from './support/player'
import { test } from './support/seat'
import { savedTable } from './support/stage'

const ON_A_PHONE = { viewport: PHONE, hasTouch: true, isMobile: true }
const NAMES = ['Fox', 'Otter', 'Magpie']
const saved = (serve) => savedTable(serve.dataDir, 'serve')

test('a group’s rules are set from the lobby in ten taps', async ({ serveStaged, openBrowser }) => {
  const serve = await serveStaged({ names: NAMES })
  const page = await openBrowser(serve.lanUrl, { seat: 0, ...ON_A_PHONE })
  await button(page, 'Your rules in 8 questions').tap()
  for (const words of [
    'Shithead',
    '2s reset, 10s burn',
    '7s force lower',
    'Nothing special',
    '3s are see-through',
    'Yes, between hand',
    'No, whoever can play must',
    'The last one left',
  ]) {
    await expect(answer(page, words)).toBeInViewport({ ratio: 0.99 })
    await answer(page, words).tap()
  }
  await expect(group(page, 'Summary').getByRole('listitem')).toHaveText([
    '3 cards in hand, to swap with 3 dealt face up',
    '2s reset, 3s are see-through, 7s force lower, 10s burn',
    'Last one left loses',
  ])
  await button(page, 'Use these rules').tap()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(saved(serve).rules).toEqual({
    ...presetRules('classic'),
    name: 'Shithead',
    layout: 'swap',
    powers: { 2: 'reset', 3: 'mirror', 7: 'lower', T: 'burn' },
    freePickUp: false,
    faceUpPenalty: false,
  })
})

test('by keyboard the usual answers are taken, one is changed, and the editor goes on from there', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: NAMES })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  const take = async (words) => {
    await expect(answer(page, words)).toBeFocused()
    await strike(page, 'Enter')
  }
  await button(page, 'Your rules in 8 questions').press('Enter')
  await expect(answer(page, 'Palace')).toBeFocused()
  await page.keyboard.press('ArrowDown')
  for (const words of ['Shithead', '2s reset, 10s burn']) await take(words)
  await expect(answer(page, 'Nothing special')).toBeFocused()
  await page.keyboard.press('ArrowDown')
  await take('7s force lower')
  for (let back = 0; back < 3; back++) await button(page, 'Back').click()
  for (const words of [
    'Shithead',
    '2s reset, 10s burn',
    '7s force lower',
    'Nothing',
    'Nothing',
    'Yes',
    'Yes',
    'The last',
  ])
    await take(words)
  for (const extra of await page.getByRole('switch').all()) await extra.click()
  await button(page, 'Change more').click()
  await select(page, 'Cards in hand').selectOption('4')
  await button(page, 'Use these rules').click()
  await expect
    .poll(() => saved(serve).rules)
    .toEqual({ ...galleryRules('shithead'), handSize: 4, powers: { 2: 'reset', 7: 'lower', T: 'burn' } })
})

test('rules that nobody could finish by open, and are dealt only once they are put right', async ({
  serveStaged,
  openBrowser,
}) => {
  const rules = { ...presetRules('classic'), notLast: FACE_RANKS.slice(0, 7) }
  const serve = await serveStaged({ names: NAMES, rules })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  const cause = page.getByText('forbid going out on more than 6 ranks')
  await expect(cause).toHaveCount(1)
  await button(page, 'House rules').click()
  await expect(button(page, 'Use these rules')).toBeDisabled()
  await page.getByRole('switch', { name: 'Nobody goes out on a 2' }).click()
  await button(page, 'Use these rules').click()
  await expect(cause).toHaveCount(0)
  await button(page, 'Start game').click()
  await expect(log(page)).toBeAttached()
})

test('all six options are chosen on a phone and played to the end, and the loser deals', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: NAMES })
  const page = await openBrowser(serve.lanUrl, { seat: 0, ...ON_A_PHONE })
  await button(page, 'House rules').tap()
  await unfold(page, 'Less common options')
  for (const name of [/^A card begins the pile/, /^Face-up cards go into the hand/])
    await page.getByRole('switch', { name }).tap()
  for (const [name, value] of [
    ['Who deals next', 'the loser'],
    ['Equal cards that burn', '3'],
    ['Extra cards at the deal', '2'],
    ['Who leads after a pick-up', 'who played last'],
  ])
    await select(page, name).selectOption(value)
  await expect(select(page, 'Three of a kind')).toBeVisible()
  for (const name of ['Use these rules', 'Start game']) await button(page, name).tap()
  await playToEnd(page, byPointer('tap'))

  const { game } = unwrap(replay(saved(serve).record))
  expect(game.rules).toMatchObject({
    startCard: true,
    faceUpToHand: true,
    nextDealer: 'loser',
    burnCount: 3,
    extraCards: 2,
    leadAfterPickUp: 'lastPlayer',
  })
  await button(page, 'Rematch').tap()
  await expect
    .poll(() => saved(serve))
    .toMatchObject({ gameNumber: 2, record: { dealer: game.places.at(-1) } })
})

test('five of a kind burns, and the game is played to its end', async ({ serveStaged, openBrowser }) => {
  const rules = { ...presetRules('tens-and-twos'), burnCount: 5, decks: 2 }
  const makesFive = ({ pile, own, deck }) =>
    deck === 0 &&
    commonRank([...pile.slice(-4), ...own.offer.play]) &&
    pile.length >= 4 &&
    own.offer.play.length > 0
  const serve = await serveStaged({ match: positionWhere(rules, 3, makesFive) })
  const page = await openBrowser(serve.lanUrl, { seat: 0, ...ON_A_PHONE })
  await takeTurn(page, byPointer('tap'))
  await expect(log(page)).toContainText('Five of a kind burned')
  await playToEnd(page, byPointer('tap'))
})

test('the table says why four at Idiot get no start card', async ({ sitAt }) => {
  const match = positionWhere(
    { ...presetRules('idiot'), startCard: true },
    4,
    ({ phase }) => phase === 'play',
  )
  const { page } = await sitAt(match, ON_A_PHONE)
  await expect(log(page).getByText('The deal used up the deck, so no card begins the pile.')).toBeInViewport()
})
