import { WebSocket } from 'ws'
import { startServe } from '../support/serve'
import { finishFetching } from './support/fetching'
import { expect, test } from './support/fixtures'
import { alertSaying, codeBox, forgiveOutage, join, nameBox, players, scannedFrom } from './support/party'
import { button, press, takeTurn } from './support/player'
import { savedTable, stageSettings, TABLE_ID, tokenOf } from './support/stage'

const TELEVISION = { viewport: { width: 1280, height: 720 } }
const keptSeat = (page) => page.evaluate(() => JSON.parse(localStorage['tens-and-twos/preferences']).seats[0])

test('a guest who scans types only a name, and one who types the address is asked once', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox'] })
  const owner = await openBrowser(serve.lanUrl, { seat: 0 })
  await expect(owner.getByText(serve.code)).toBeVisible()
  const { url } = await serve.otherDevice()
  const scanner = await openBrowser(url + new URL(await scannedFrom(owner)).hash, { hasTouch: true })
  await join(scanner, 'Hare')
  await expect(players(scanner)).toHaveCount(2)
  expect(scanner.url()).toBe(`${url}/`)

  const typist = await openBrowser((await serve.otherDevice()).url)
  await nameBox(typist).fill('Wren')
  await expect(typist.locator('body')).not.toContainText('Fox')
  for (const [code, fault] of [
    ['bcd', 'six letters'],
    ['AAAAAA', 'not this table’s code'],
  ]) {
    await codeBox(typist).fill(code)
    await button(typist, 'Join').click()
    await expect(typist.getByRole('alert')).toContainText(fault)
  }
  await codeBox(typist).fill(` ${serve.code.toLowerCase().replace(/.../, '$&-')}`)
  await typist.keyboard.press('Enter')
  await expect(players(owner)).toHaveText([/Fox/, /Hare/, /Wren/])

  await button(owner, 'Change the code').click()
  await owner.getByRole('dialog').getByRole('button', { name: 'Change the code' }).click()
  await expect(owner.getByText(serve.code)).toBeHidden()
  await typist.reload()
  await expect(button(typist, 'Just watch')).toBeVisible()
  const secondTab = await typist.context().newPage()
  await secondTab.goto(typist.url())
  await expect(secondTab.getByText('in another tab')).toBeVisible()

  const late = await openBrowser(`${url}/#code=${serve.code}`)
  await expect(late.getByRole('alert')).toContainText('It may have changed')
  await late.goto(url + new URL(await scannedFrom(owner)).hash)
  await expect(late.getByText('3 players')).toBeVisible()
})

test('a television is asked once, through a reload and a restart, and shows the code', async ({
  serveStaged,
  openBrowser,
  undo,
  faults,
}) => {
  const serve = await serveStaged({ names: ['Fox'] })
  const television = await openBrowser((await serve.otherDevice()).url, TELEVISION)
  await codeBox(television).fill(serve.code)
  await button(television, 'Watch').press('Enter')
  await expect(television.getByText(serve.code)).toBeVisible()
  await finishFetching(television)
  await serve.stop()
  const again = await startServe({ dataDir: serve.dataDir, args: [] })
  undo(() => again.stop())
  await television.reload()
  await expect(television.getByText(serve.code)).toBeVisible()
  await television.close()
  forgiveOutage(faults)
})

test('someone who is removed comes back only if the owner lets them, as the same player', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'], people: [1] })
  const owner = await openBrowser(serve.lanUrl, { seat: 0 })
  const hare = await openBrowser((await serve.otherDevice()).url, { seat: 1 })
  await expect(players(hare)).toHaveCount(2)
  for (const name of ['Remove Hare', 'Remove']) await button(owner, name).click()
  await expect(hare.getByRole('status')).toHaveText('The host has removed you from this table.')
  await hare.reload()
  await button(hare, 'Ask to come back').click()
  await codeBox(hare).fill(serve.code)
  await button(hare, 'Join').click()
  await expect(hare.getByRole('status')).toContainText('has been asked to let you back in')
  await expect(alertSaying(owner, 'You removed Hare')).toContainText('127.0.0.2')
  await button(owner, 'Let them in').click()
  await join(hare, 'Hare II')
  await expect(players(owner)).toHaveText([/Fox/, /Hare II/])
  expect(savedTable(serve.dataDir, 'serve').seats[1].id).toBe(2)
})

test('an app offers its token to no host that cannot prove the key that came with it', async ({
  serveStaged,
  launchApp,
  newDataDir,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'], people: [1] })
  const dataDir = newDataDir()
  const key = Buffer.alloc(32, 9).toString('base64url')
  stageSettings(dataDir, { name: 'Otter', seats: [{ table: TABLE_ID, token: tokenOf(1), key }] })
  const { page } = await launchApp(dataDir)
  await button(page, 'Join a game').click()
  await page.getByRole('textbox', { name: 'Address' }).fill((await serve.otherDevice()).address)
  await button(page, 'Join').click()
  await expect(page.getByRole('status')).toContainText('cannot prove')
  await button(page, 'Forget my seat and join anew').click()
  await codeBox(page).fill(serve.code)
  await page.keyboard.press('Enter')
  await expect(players(page)).toHaveText([/Fox/, /Hare.*Away/, /Otter/])
  await page.close()
})

/** A browser masks its frames with a key that it sends along, which hides nothing from a listener. */
function unmasked(bytes) {
  let text = ''
  for (let at = bytes.indexOf('\r\n\r\n') + 4; at < bytes.length;) {
    const short = bytes[at + 1] & 127
    const [length, mask] = short < 126 ? [short, at + 2] : [bytes.readUInt16BE(at + 2), at + 4]
    at = mask + 4 + length
    text += Buffer.from(bytes.subarray(mask + 4, at).map((byte, index) => byte ^ bytes[mask + (index % 4)]))
  }
  return text
}

/** What a listener learns from a device's traffic, reading it as it is and as base64. The page's own files name every card. */
function overheard(recorded, { token, code }) {
  const lines = recorded.map(({ up, down }) => [Buffer.concat(up), Buffer.concat(down).toString('latin1')])
  const said = lines.flatMap(([up, down]) => {
    if (up.includes('GET /ws ')) return [unmasked(up), down]
    return [
      up.toString('latin1'),
      down.includes('text/event-stream') ? down.slice(down.indexOf('text/event-stream')) : '',
    ]
  })
  const decoded = said
    .join()
    .match(/[\w+/]{40,}/g)
    .flatMap((run) => [0, 1, 2, 3].map((from) => Buffer.from(run.slice(from), 'base64')))
  const text = [...said, ...decoded].join()
  return {
    token: text.includes(token),
    code: text.includes(code),
    card: /[[,:]"[2-9TJQKA][CDHS]"[\],}]/.test(text),
  }
}

for (const [transport, script, path] of [
  ['a WebSocket', '', 'GET /ws '],
  ['HTTP', 'delete window.WebSocket', 'POST /channel/send '],
]) {
  test(`a phone’s bytes over ${transport} hold no token, code or card, where a script’s do`, async ({
    serveStaged,
    openBrowser,
  }) => {
    const serve = await serveStaged({ names: ['Fox', 'Otter'] })
    const phone = await serve.otherDevice()
    const owner = await openBrowser(serve.lanUrl, { seat: 0 })
    const page = await openBrowser(`${phone.url}/#code=${serve.code}`, {
      before: (page) => page.addInitScript(script),
    })
    await join(page, 'Hare')
    await expect(players(owner)).toHaveCount(3)
    await button(owner, 'Start game').click()
    await page.reload()
    // Once the owner has left, a bot plays their cards, and the phone's turn comes whatever the deal.
    await press(owner, 'Leave', 'Leave for good')
    for (let turns = 0; turns < 3; turns++) await takeTurn(page)

    const secrets = { token: (await keptSeat(page)).token, code: serve.code }
    expect(phone.recorded.some(({ up }) => Buffer.concat(up).includes(path))).toBe(true)
    expect(overheard(phone.recorded, secrets)).toEqual({ token: false, code: false, card: false })

    await page.close()
    const plain = new WebSocket(`ws://${phone.address}/ws`)
    plain.on('open', () => plain.send(JSON.stringify({ type: 'hello', protocol: 1, token: secrets.token })))
    await new Promise((welcomed) => plain.once('message', welcomed))
    plain.terminate()
    expect(overheard(phone.recorded, secrets)).toEqual({ token: true, code: true, card: true })
  })
}
