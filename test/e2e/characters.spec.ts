import { inTurn, positionWhere } from '../support/positions'
import { expect, test } from './support/fixtures'
import { join, players } from './support/party'
import { button, group, press, strike } from './support/player'

const TELEVISION = { viewport: { width: 1920, height: 1080 } }
const radio = (page, name) => page.getByRole('radio', { name, exact: true })
const portrait = (page, name) => players(page).filter({ hasText: name }).locator('.disc')
const names = (page) => players(page).locator('bdi')

test('a chosen character reaches the television, outlasts a reload and can be changed', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Ada'], present: [0] })
  const [phone, television] = [await openBrowser(serve.lanUrl), await openBrowser(serve.lanUrl, TELEVISION)]
  await button(television, 'Watch').click()
  await button(phone, 'Choose a character').click()
  await radio(phone, 'Puffin').click()
  await phone.reload()
  await join(phone, 'Bo')
  await expect(portrait(television, 'Bo')).toHaveAttribute('data-character', 'puffin')
  await expect(portrait(television, 'Bo').locator('svg')).toBeVisible()
  await expect.poll(async () => (await portrait(television, 'Bo').boundingBox()).width).toBeGreaterThan(300)

  await phone.reload()
  await button(phone, 'Change your character').click()
  await expect(radio(phone, 'Puffin')).toBeFocused()
  await phone.keyboard.press('ArrowRight')
  await expect(portrait(television, 'Bo')).toHaveAttribute('data-character', 'marten')
  await radio(phone, 'Initial').click()
  await expect(portrait(television, 'Bo')).toHaveText('B')
})

test('the owner orders the seats by keyboard and by finger, and shuffles them', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Ada', 'Bo', 'Otter', 'Heron'], people: [1] })
  const owner = await openBrowser(serve.lanUrl, { seat: 0, hasTouch: true })
  const guest = await openBrowser(serve.lanUrl, { seat: 1 })
  await button(owner, 'Order seats').click()
  await button(owner, 'Move Ada down').focus()
  await owner.keyboard.press('Enter')
  await expect(names(guest)).toHaveText(['Bo', 'Ada', 'Otter', 'Heron'])
  await strike(owner, 'Enter')
  await expect(names(guest)).toHaveText(['Bo', 'Otter', 'Ada', 'Heron'])
  await expect(button(owner, 'Move Ada down')).toBeFocused()
  await expect(button(guest, 'Order seats')).toBeHidden()

  await button(owner, 'Move Heron up').tap()
  await expect(names(guest)).toHaveText(['Bo', 'Otter', 'Heron', 'Ada'])

  const finger = await owner.context().newCDPSession(owner)
  const points = []
  for (const name of ['Bo', 'Otter', 'Heron', 'Ada']) {
    const { x, y, width, height } = await portrait(owner, name).boundingBox()
    points.push({ x: x + width / 2, y: y + height / 2 })
  }
  for (const [index, point] of points.entries())
    await finger.send('Input.dispatchTouchEvent', {
      type: index ? 'touchMove' : 'touchStart',
      touchPoints: [point],
    })
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(names(guest)).toHaveText(['Otter', 'Heron', 'Ada', 'Bo'])

  // One shuffle in 24 changes nothing.
  await expect(async () => {
    await button(owner, 'Shuffle').click()
    await expect(names(guest)).not.toHaveText(['Otter', 'Heron', 'Ada', 'Bo'], { timeout: 1000 })
  }).toPass()
})

test('the loser alone wears the hat, under the table’s title', async ({ serveStaged, openBrowser }) => {
  const match = positionWhere('idiot', 3, inTurn)
  const settings = { foolTitle: 'Turnip' }
  const serve = await serveStaged({ match, names: ['Ada', 'Otter', 'Heron'], fool: 1, settings })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  const hat = { name: 'Wears the fool’s hat: Turnip' }
  await expect(group(page, 'Otter').getByRole('img', hat)).toBeVisible()
  await expect(page.getByRole('img', hat)).toHaveCount(1)
  await press(page, 'Players and table')
  await expect(players(page).filter({ hasText: 'Turnip' })).toHaveText(/Otter/)
})
