import { replay } from '@core/engine/match'
import { unwrap } from '../support/games'
import { Lan } from '../support/lan'
import { makeBackup } from './support/backups'
import { windowOf } from './support/debugging'
import {
  chromiumPath,
  electronPath,
  expect,
  NO_GPU,
  PHONE,
  SANDBOX_FLAGS,
  test as base,
} from './support/fixtures'
import { codeBox, join, players, scannedFrom } from './support/party'
import { button, playToEnd, press, results, standings, takeTurn } from './support/player'
import { finishedGame, savedTable, stageSettings, stageTable, TABLE_ID, tokenOf } from './support/stage'

const FLAGS = ['--remote-debugging-port=0', ...SANDBOX_FLAGS, ...NO_GPU]
const NAMES = ['Fox', 'Hare', 'Wren']

const chosenBy = (seat) => ({
  name: NAMES[seat],
  reduceMotion: true,
  sound: false,
  tips: false,
  seats: [{ table: TABLE_ID, token: tokenOf(seat) }],
})

const test = base.extend({
  /** Four computers at one switch, at 10.0.0.1 to .4. Each can `launch` the app, or `browse`. */
  room: async ({ undo, newDataDir }, use) => {
    const lan = new Lan()
    const dataDirs = Array.from({ length: 4 }, newDataDir)
    undo(lan.close)
    const computers = dataDirs.map(() => lan.host())
    const cables = lan.hub(...computers.map((computer, index) => [computer, `10.0.0.${index + 1}`]))

    async function launch(index, argv = [electronPath(), '.', ...FLAGS]) {
      const dataDir = dataDirs[index]
      const env = { ...process.env, TENS_AND_TWOS_DATA_DIR: dataDir, TENS_AND_TWOS_HOST: '' }
      const child = computers[index].spawn(argv, { env, stdio: ['ignore', 'ignore', 'pipe'] })
      const page = await windowOf(child, (port) => computers[index].forward(port))
      // Small pages cost less to draw without a graphics card.
      await page.setViewportSize(PHONE)
      return { child, dataDir, page }
    }
    const browse = async (index) =>
      (
        await launch(index, [
          chromiumPath(),
          '--headless',
          `--user-data-dir=${dataDirs[index]}`,
          ...FLAGS,
          'about:blank',
        ])
      ).page
    await use({ dataDirs, computers, cables, launch, browse })
  },

  /** Two apps and a browser, late in a game. Fox hosts at .1, Hare at .2 is the backup, and Wren has a phone. */
  party: async ({ room: { dataDirs, computers, cables, launch, browse } }, use) => {
    const { record } = finishedGame(3)
    const match = unwrap(replay({ ...record, moves: record.moves.slice(0, -6) }))
    stageTable(dataDirs[0], 'hosted', { match, names: NAMES, people: [1, 2] })
    for (const seat of [0, 1]) stageSettings(dataDirs[seat], chosenBy(seat))
    const [fox, hare, wren] = await Promise.all([launch(0), launch(1), browse(2)])

    await fox.page.getByRole('button', { name: 'Resume hosted' }).click()
    await button(hare.page, 'Join a game').click()
    await hare.page
      .getByRole('list', { name: 'Nearby tables' })
      .getByRole('button', { name: 'Friday night' })
      .click()
    await wren.goto('http://10.0.0.1:21010/table.json')
    await wren.evaluate(
      (chosen) => localStorage.setItem('tens-and-twos/preferences', JSON.stringify(chosen)),
      chosenBy(2),
    )
    await wren.goto('http://10.0.0.1:21010')
    await button(wren, 'Rules').waitFor()
    await press(fox.page, 'Players and table')
    await makeBackup(fox.page, hare.page, 'Hare')
    await use({ fox, hare, wren, cables, computers, launch })
  },
})

async function expectSameEnd(pages) {
  await Promise.all(pages.map((page) => playToEnd(page)))
  const places = (page) => results(page).locator('.name').allTextContents()
  expect(await places(pages[0])).not.toEqual([])
  for (const page of pages) expect(await places(page)).toEqual(await places(pages[0]))
}

test('a game is finished after a hand-over, and another after its host is killed, who rejoins as a guest', async ({
  party,
}) => {
  const { fox, hare, wren, launch } = party
  await button(fox.page, 'Hand over to Hare').click()
  await wren.waitForURL('http://10.0.0.2:21010/')
  await press(hare.page, 'Players and table')
  await makeBackup(hare.page, fox.page, 'Fox')
  await button(hare.page, 'Close').click()
  await expectSameEnd([fox.page, hare.page, wren])

  await button(hare.page, 'Rematch').click()
  await Promise.all([fox.page, hare.page, wren].map((page) => takeTurn(page)))
  const { record } = savedTable(hare.dataDir, 'hosted')
  hare.child.kill('SIGKILL')
  await button(fox.page, 'Take over').click()
  await wren.waitForURL('http://10.0.0.1:21010/')
  expect(savedTable(fox.dataDir, 'hosted').record).toEqual(record)

  const { page: guest } = await launch(1)
  await button(guest, 'Join it').click()
  await expectSameEnd([fox.page, guest, wren])
  await expect(standings(wren)).toBeVisible()
  expect(savedTable(fox.dataDir, 'hosted')).toMatchObject({ evening: { games: 2 }, lineage: { term: 3 } })
})

test('a host whose cable was pulled gives way when it is back, though the table has a new address', async ({
  party,
}) => {
  const { fox, hare, wren, cables, computers } = party
  // A phone can follow only to a backup that it has heard of, and nothing more reaches it once the cable is out.
  await press(wren, 'Players and table')
  await expect(players(wren).filter({ hasText: 'Hare' })).toContainText('Backup')
  cables[0].cut()
  await button(hare.page, 'Take over').click()
  await wren.waitForURL('http://10.0.0.2:21010/')
  await button(wren, 'Rules').waitFor()

  cables[1].setAddress(computers[1], '10.0.0.77')
  cables[0].restore()
  await expect(fox.page.getByRole('dialog')).toContainText('hosted.set-aside-1.json', { timeout: 60_000 })
  await button(fox.page, 'Join it').click()
  await press(hare.page, 'Players and table')
  await expect(button(hare.page, 'Make Fox the backup')).toBeVisible()
})

test('a host, an app from the nearby list and two phones from the QR code play a game, and another after a hand-over', async ({
  room: { dataDirs, launch, browse },
}) => {
  const quiet = { reduceMotion: true, sound: false, tips: false }
  for (const index of [0, 1]) stageSettings(dataDirs[index], { name: NAMES[index], ...quiet })
  const [{ page: fox }, { page: hare }, ...phones] = await Promise.all([
    launch(0),
    launch(1),
    browse(2),
    browse(3),
  ])
  await button(fox, 'Host a game').click()
  const link = await scannedFrom(fox)
  expect(link).toMatch(/^http:\/\/10\.0\.0\.1:21010\/#code=[A-Z]{6}$/)

  await button(hare, 'Join a game').click()
  const listed = hare
    .getByRole('list', { name: 'Nearby tables' })
    .getByRole('button', { name: 'Fox’s table' })
  await listed.click()
  await codeBox(hare).fill(link.slice(-6))
  await hare.keyboard.press('Enter')
  for (const [index, phone] of phones.entries()) {
    await phone.emulateMedia({ reducedMotion: 'reduce' })
    await phone.goto(link)
    await join(phone, ['Wren', 'Stoat'][index])
  }
  await expect(players(fox)).toHaveCount(4)
  await makeBackup(fox, hare, 'Hare')
  await button(fox, 'Start game').click()
  await expectSameEnd([fox, hare, ...phones])

  await button(fox, 'Rematch').click()
  await press(fox, 'Players and table', 'Hand over to Hare')
  for (const phone of phones) await phone.waitForURL('http://10.0.0.2:21010/')
  await expectSameEnd([fox, hare, ...phones])
  const { evening, seats } = savedTable(dataDirs[1], 'hosted')
  expect([evening.games, evening.standings.length, seats.map(({ id }) => id)]).toEqual([2, 4, [1, 2, 3, 4]])
})
