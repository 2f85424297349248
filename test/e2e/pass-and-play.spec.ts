import { normal } from '@core/bots/normal'
import { advance, replay } from '@core/engine/match'
import { playerView } from '@core/engine/view'
import { presetRules } from '@core/rules/presets'
import { dealGame, seededRandom, unwrap } from '../support/games'
import { expect, test } from './support/fixtures'
import { button, cardIn, cardName, group, hand, results } from './support/player'
import { savedTable, stageSettings, stageTable } from './support/stage'

const NAMES = ['Ann', 'Ben', 'Otter']

function nextMove({ game }) {
  const seat = game.turn?.seat ?? game.seats.findLastIndex(({ arranged }) => !arranged)
  return { seat, ...normal({ view: playerView(game, seat) }) }
}

/** Ann is about to draw the deck's last card. Fifteen moves remain, with a burn and blind flips among them. */
function nearTheEnd() {
  let match = dealGame(presetRules('tens-and-twos'), 3, seededRandom(714))
  while (match.game.step < 34) match = unwrap(advance(match, nextMove(match)))
  return match
}

async function make(page, move, zone) {
  if (move.type === 'flip') return group(page, 'Your face-down cards').getByRole('button').first().click()
  if (move.type === 'pickUp') {
    await button(page, 'Pick up').click()
    if (await page.getByRole('dialog').isVisible())
      await page
        .getByRole('dialog')
        .getByRole('button', { name: cardName(move.card) })
        .click()
    return
  }
  const has = page.locator(`[data-cards~="${move.cards[0]}"]`)
  await group(page, zone === 'hand' ? 'Your hand' : 'Your face-up cards')
    .getByRole('button')
    .filter({ has })
    .click()
  const counts = group(page, 'How many?').getByRole('button', { name: /^Play/ })
  if (await counts.first().isVisible()) await counts.nth(move.cards.length - 1).click()
}

test('two people and a bot share the app to the end of a game, and no curtain has a hand behind it', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'pass', { match: nearTheEnd(), names: NAMES, people: [1] })
  stageSettings(dataDir, { name: 'Ben', tips: false, reduceMotion: true })
  const { page } = await launchApp(dataDir)
  const saved = () => unwrap(replay(savedTable(dataDir, 'pass').record))
  const [show, hide] = [button(page, 'Show my cards'), button(page, 'Hide my cards')]
  const called = []

  async function expectCurtain() {
    const { game, history } = saved()
    await expect(page.getByRole('heading', { name: `Pass to ${NAMES[game.turn.seat]}` })).toBeVisible()
    await expect(group(page, 'Your hand')).toHaveCount(0)
    // A card that has just been turned for all to see may still be on show as it goes to a hand.
    const turned = history
      .slice(-3)
      .flatMap((events) => events.flatMap(({ type, card }) => (type === 'flipped' ? card : [])))
    const hidden = game.seats
      .flatMap((seat) => [...seat.hand, ...seat.faceDown])
      .filter((card) => !turned.includes(card))
    const html = await page.content()
    const drawn = [...html.matchAll(/data-cards="(.*?)"/g)].flatMap(([, cards]) => cards.split(' '))
    expect(drawn.length).toBeGreaterThan(0)
    expect(hidden.filter((card) => drawn.includes(card) || html.includes(cardName(card)))).toEqual([])
    called.push(NAMES[game.turn.seat])
  }

  await page.getByRole('button', { name: 'Resume pass and play' }).click()
  await expectCurtain()
  await show.click()
  await expect(hand(page)).toHaveCount(saved().game.seats[0].hand.length)
  await page.reload()
  await expectCurtain()
  await show.click()

  // Ann sees her refill, and the key that she holds down to hide it does not go on to show Ben's cards.
  // A pause keeps them from hiding themselves first.
  await button(page, 'Pause').click()
  await make(page, nextMove(saved()), 'hand')
  await expect(hide).toBeVisible()
  await expect(cardIn(page, 'Your hand', saved().game.seats[0].hand.at(-1))).toBeVisible()
  await hide.focus()
  await page.keyboard.down('Enter')
  await expect(show).toBeFocused()
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await page.keyboard.press('Enter')
  await expectCurtain()
  await button(page, 'Pause').click()

  for (;;) {
    await expect(show.or(results(page)).or(page.getByRole('status').getByText('Your turn'))).toBeVisible()
    if (await results(page).isVisible()) break
    if (await show.isVisible()) {
      await expectCurtain()
      await show.click()
    }
    const match = saved()
    const move = nextMove(match)
    const lastLine = page.getByRole('log').locator('p').last()
    await expect(page.getByRole('status').getByText('Your turn')).toBeVisible()
    const before = await lastLine.elementHandle()
    await make(page, move, playerView(match.game, move.seat).own.offer.zone)
    await page.waitForFunction((line) => !line.isConnected || line.nextElementSibling, before)
  }
  expect(called.filter((name) => name === 'Ben').length).toBeGreaterThan(2)
  expect(called.filter((name) => name === 'Ann').length).toBeGreaterThan(2)
  expect(savedTable(dataDir, 'pass').evening.games).toBe(1)
  await expect
    .poll(() => page.evaluate(() => window.desktop.history()))
    .toMatchObject({ games: [{ players: NAMES, seat: 1 }] })
})

test('a turn takes two presses, since the cards hide themselves after a draw', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  const match = nearTheEnd()
  stageTable(dataDir, 'pass', { match, names: NAMES, people: [1] })
  stageSettings(dataDir, { tips: false })
  const { page } = await launchApp(dataDir)
  await page.getByRole('button', { name: 'Resume pass and play' }).click()
  await button(page, 'Show my cards').click()
  await make(page, nextMove(match), 'hand')
  await expect(page.getByRole('heading', { name: 'Pass to Ben' })).toBeVisible()
  await expect(group(page, 'Your hand')).toHaveCount(0)
})
