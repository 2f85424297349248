import { Lan } from '../support/lan'
import { windowOf } from './support/debugging'
import { electronPath, expect, SANDBOX_FLAGS, test as base } from './support/fixtures'
import { codeBox, scannedFrom } from './support/party'
import { button, playToEnd, results, takeTurn } from './support/player'
import { savedTable, stageSettings } from './support/stage'

const test = base.extend({
  /** Two real apps on two computers with a cable between them and no default route. The guest has found the host's table. */
  party: async ({ undo, newDataDir }, use) => {
    const dataDirs = [newDataDir(), newDataDir()]
    const lan = new Lan()
    undo(lan.close)
    const computers = [lan.host(), lan.host()]
    const link = lan.link([computers[0], '10.0.0.1'], [computers[1], '10.0.0.2'])

    const [host, guest] = await Promise.all(
      computers.map(async (computer, index) => {
        expect(computer.ip('route', 'show', 'default')).toBe('')
        stageSettings(dataDirs[index], { name: ['Fox', 'Hare'][index], reduceMotion: true })
        const env = { ...process.env, TENS_AND_TWOS_DATA_DIR: dataDirs[index], TENS_AND_TWOS_HOST: '' }
        const argv = [electronPath(), '.', '--remote-debugging-port=0', ...SANDBOX_FLAGS]
        const app = computer.spawn(argv, { env, stdio: ['ignore', 'ignore', 'pipe'] })
        return windowOf(app, (port) => computer.forward(port))
      }),
    )

    await button(guest, 'Join a game').click()
    await button(host, 'Host a game').click()
    const listed = guest
      .getByRole('list', { name: 'Nearby tables' })
      .getByRole('button', { name: 'Fox’s table' })
    await expect(listed).toContainText("10's & 2's · 1 player")
    await use({
      host,
      guest,
      listed,
      link,
      computers,
      record: () => savedTable(dataDirs[0], 'hosted').record,
    })
  },
})

async function expectSameEnd(host, guest) {
  await Promise.all([playToEnd(host), playToEnd(guest)])
  await expect(results(guest)).toHaveText(await results(host).textContent())
}

async function startGame({ host, guest, listed }) {
  await listed.click()
  await codeBox(guest).fill((await scannedFrom(host)).slice(-6))
  await button(guest, 'Join').click()
  await expect(host.getByRole('list', { name: 'Players' })).toContainText('Hare')
  await button(host, 'Start game').click()
}

test('two apps find each other over mDNS and play a game to its end', async ({ party }) => {
  const browsed = await party.computers[1].avahiBrowse()
  expect(browsed).toMatch(/^=.*_tens-and-twos\._tcp/m)
  expect(browsed).toMatch(
    /hostname = \[tens-and-twos-\w+\.local\]\s+address = \[10\.0\.0\.1\]\s+port = \[21010\]/,
  )
  await startGame(party)
  await expectSameEnd(party.host, party.guest)
})

test('the game finishes after the cable is pulled, and after the host gets a new address', async ({
  party,
}) => {
  const { host, guest, link, computers, record } = party
  await startGame(party)
  const inTurn = async () => (/^Your turn/.test(await host.getByRole('status').textContent()) ? host : guest)
  await takeTurn(await inTurn())
  const before = record().moves

  link.cut()
  await expect(guest.getByRole('alert')).toContainText('Connection lost')
  await expect(host.getByRole('group', { name: 'Hare' })).toContainText('Away')
  link.restore()
  await expect(guest.getByRole('alert')).toBeHidden()
  expect(record().moves).toEqual(before)

  link.setAddress(computers[0], '10.0.0.77')
  await expectSameEnd(host, guest)
})
