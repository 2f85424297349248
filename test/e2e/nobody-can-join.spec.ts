import { once } from 'node:events'
import { Lan } from '../support/lan'
import { windowOf } from './support/debugging'
import { electronPath, expect, NO_GPU, SANDBOX_FLAGS, test } from './support/fixtures'
import { button } from './support/player'
import { stageSettings } from './support/stage'

const PORT = 21010

test('the help begins with the right step for no network, a firewall, and a page that cannot connect', async ({
  undo,
  newDataDir,
}) => {
  const lan = new Lan()
  undo(lan.close)
  const [laptop, phone] = [lan.host(), lan.host()]
  const dataDir = newDataDir()
  stageSettings(dataDir, { name: 'Fox', reduceMotion: true })
  const env = { ...process.env, TENS_AND_TWOS_DATA_DIR: dataDir, TENS_AND_TWOS_HOST: '' }
  const argv = [electronPath(), '.', '--remote-debugging-port=0', ...SANDBOX_FLAGS, ...NO_GPU]
  const page = await windowOf(laptop.spawn(argv, { env, stdio: ['ignore', 'ignore', 'pipe'] }), (port) =>
    laptop.forward(port),
  )
  const help = page.getByRole('dialog', { name: 'Nobody can join?' })
  const [seen, step] = [help.getByRole('status'), help.getByRole('heading', { level: 3 })]
  /** Gives whether the phone could fetch this. */
  const fetches = async (path, options = '{}') => {
    const script = `fetch('http://10.0.0.1:${PORT}${path}', { signal: AbortSignal.timeout(3000), ...${options} })
      .then(({ status }) => process.exit(status === 200 ? 0 : 1), () => process.exit(1))`
    return (await once(phone.spawn([process.execPath, '-e', script]), 'exit'))[0] === 0
  }

  await button(page, 'Host a game').click()
  await expect(page.getByRole('heading', { name: 'Make a hotspot' })).toBeVisible()
  await button(page, 'Nobody can join?').click()
  await expect(seen).toHaveText('The host is on no network.')
  await expect(step).toHaveText('Make a hotspot')

  // No answer leaves the port, which to the phone is just what a firewall does.
  const firewall = ['ipproto', 'tcp', 'sport', String(PORT), 'to', '10.0.0.2', 'blackhole']
  laptop.ip('rule', 'add', ...firewall)
  lan.link([laptop, '10.0.0.1'], [phone, '10.0.0.2'])
  expect(await fetches('/')).toBe(false)
  await expect(seen).toHaveText('No other device has reached this table yet.')
  await expect(step).toHaveText('Check the host’s firewall')
  await expect(help).toContainText(`ufw allow ${PORT}/tcp`)
  await button(page, 'Next step').press('Enter')
  await expect(step).toHaveText('One network')

  laptop.ip('rule', 'delete', ...firewall)
  await expect.poll(() => fetches('/')).toBe(true)
  await expect(seen).toHaveText('1 device has loaded the page, but has not connected.')
  await expect(step).toHaveText('Reload it in Safari')
  await page.getByRole('radio', { name: 'Android' }).click()
  await expect(step).toHaveText('Reload it in the browser')

  expect(await fetches('/channel', `{ method: 'POST' }`)).toBe(true)
  await expect(seen).toHaveText('1 other device has reached this table.')
  await expect(step).toHaveText('One network')
})
