import { test as base, expect as baseExpect } from '@playwright/test'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { bundle } from '../support/bundle'
import { Client } from '../support/client'
import { Lan } from '../support/lan'
import { startServe } from '../support/serve'

const expect = baseExpect.configure({ timeout: 30_000 })

/** Two computers on one cable, with no default route. */
const test = base.extend({
  room: async ({}, use) => {
    const lan = new Lan()
    try {
      const [ann, bob] = [lan.host(), lan.host()]
      await use({ lan, ann, bob, link: lan.link([ann, '10.0.0.1'], [bob, '10.0.0.2']) })
    } finally {
      lan.close()
    }
  },
})

let searchProgram
test.beforeAll(async () => {
  searchProgram = await bundle('test/support/table-search.ts', 'out/test')
})

/** Runs Node inside a host, and collects the lines that it prints. */
function run(host, ...args) {
  const { TENS_AND_TWOS_HOST, ...env } = process.env
  const child = host.spawn([process.execPath, ...args], { env, stdio: ['ignore', 'pipe', 'inherit'] })
  const output = createInterface(child.stdout)
  const lines = []
  output.on('line', (line) => lines.push(line))
  return { lines, started: once(output, 'line') }
}

/** Opens the join screen's search on a host. The function returned gives what that screen would show. */
function lookFrom(host) {
  const { lines } = run(host, searchProgram)
  return () => {
    const { trouble, tables } = JSON.parse(lines.at(-1) ?? '{"trouble":"starting"}')
    return trouble ?? tables.map(({ info, address }) => `${info.name} at ${address}`).sort()
  }
}

const serve = (inside) => startServe({ inside, args: ['--name', 'Kitchen'] })
const visit = async (host, port) => Client.greet(`127.0.0.1:${await host.forward(port)}`)

test('with no default route, the app finds the table and Avahi resolves it', async ({
  room: { ann, bob },
}) => {
  const { url } = await serve(ann)
  expect([url, ann.ip('route', 'show', 'default')]).toEqual(['http://10.0.0.1:21010', ''])
  await expect.poll(lookFrom(bob)).toEqual(['Kitchen at 10.0.0.1:21010'])
  expect(await bob.avahiBrowse()).toMatch(
    /hostname = \[tens-and-twos-\w+\.local\]\s+address = \[10\.0\.0\.1\]\s+port = \[21010\]/,
  )
})

test('a host on two networks is found from each, and sees tables on both', async ({ room }) => {
  const { lan, ann, bob } = room
  const cy = lan.host()
  lan.link([ann, '192.168.7.1'], [cy, '192.168.7.2'])
  const [{ url }] = await Promise.all([ann, bob, cy].map(serve))
  const [fromAnn, fromBob, fromCy] = [ann, bob, cy].map(lookFrom)
  expect(url).toBe('http://192.168.7.1:21010')
  await expect.poll(fromBob).toEqual(['Kitchen at 10.0.0.1:21010', 'Kitchen at 10.0.0.2:21010'])
  await expect.poll(fromCy).toEqual(['Kitchen at 192.168.7.1:21010', 'Kitchen at 192.168.7.2:21010'])
  await expect.poll(fromAnn).toHaveLength(3)
})

test('a host shows the address of its default route, until a guest comes in on another', async ({ room }) => {
  const { lan, ann } = room
  const cy = lan.host()
  lan.link([ann, '192.168.7.1'], [cy, '192.168.7.2'])
  ann.ip('route', 'add', 'default', 'via', '10.0.0.2')
  const { url, port } = await serve(ann)
  expect(url).toBe('http://10.0.0.1:21010')

  const knock = (host) =>
    run(host, '-e', "new (require('ws'))('ws://192.168.7.1:21010/ws').on('open', () => console.log('in'))")
      .started
  await knock(ann)
  const screen = await visit(ann, port)
  expect(screen.view.addresses).toEqual([url, 'http://192.168.7.1:21010'])
  await knock(cy)
  await expect.poll(() => screen.view.addresses).toEqual(['http://192.168.7.1:21010', url])
})

test('two tables of one name are both listed, and one that crashes leaves', async ({
  room: { ann, bob },
}) => {
  const shown = lookFrom(bob)
  const first = await serve(ann)
  await serve(ann)
  await expect.poll(shown).toEqual(['Kitchen at 10.0.0.1:21010', 'Kitchen at 10.0.0.1:21011'])
  await first.kill()
  await expect.poll(shown).toEqual(['Kitchen at 10.0.0.1:21011'])
})

test('a table that quits says goodbye', async ({ room: { ann, bob } }) => {
  // The library on its own forgets a table only when it is told to.
  const listener = `
    const browser = new (require('bonjour-service').Bonjour)({ interface: '10.0.0.2', bind: '0.0.0.0' })
      .find({ type: 'tens-and-twos' })
    for (const news of ['up', 'down']) browser.on(news, () => console.log(news))`
  const table = await serve(ann)
  const { lines, started } = run(bob, '--input-type=commonjs', '-e', listener)
  await started
  expect(await table.stop()).toBe(0)
  await expect.poll(() => lines).toEqual(['up', 'down'])
})

test('a table is followed to its new address, and shows it', async ({ room: { ann, bob, link } }) => {
  const { port } = await serve(ann)
  const [shown, guest] = [lookFrom(bob), await visit(ann, port)]
  await expect.poll(shown).toEqual(['Kitchen at 10.0.0.1:21010'])
  link.setAddress(ann, '10.0.0.77')
  await expect.poll(shown).toEqual(['Kitchen at 10.0.0.77:21010'])
  await expect.poll(() => guest.view.addresses).toEqual(['http://10.0.0.77:21010'])
  expect(await bob.avahiBrowse()).toContain('address = [10.0.0.77]')
})

test('with port 5353 taken, hosting works and the search says why it cannot', async ({ room: { ann } }) => {
  await run(ann, '-e', "dgram.createSocket('udp4').bind(5353, () => console.log('bound'))").started
  const table = await serve(ann)
  await expect.poll(lookFrom(ann)).toBe('mdnsBlocked')
  expect((await visit(ann, table.port)).view.addresses).toEqual(['http://10.0.0.1:21010'])
  expect(readFileSync(join(table.dataDir, 'tens-and-twos.log'), 'utf8')).toContain('EADDRINUSE')
  expect(await table.stop()).toBe(0)
})

test('with no network both sides say so, and find each other once there is one', async ({ room }) => {
  room.link.cut()
  const table = await serve(room.ann)
  const shown = lookFrom(room.bob)
  await expect.poll(shown).toBe('noNetwork')
  await expect.poll(() => table.output.stderr).toContain('on no network')
  expect((await visit(room.ann, table.port)).view.addresses).toEqual([])
  room.link.restore()
  await expect.poll(shown).toEqual(['Kitchen at 10.0.0.1:21010'])
})

test('a table on 127.0.0.1 advertises nothing and is closed to the LAN', async ({ room: { ann, bob } }) => {
  await startServe({ inside: ann, args: ['--host', '127.0.0.1'] })
  expect(await bob.avahiBrowse()).toBe('')
  const knock = "net.connect(21010, '10.0.0.1').on('error', (error) => console.log(error.code))"
  expect(await run(bob, '-e', knock).started).toEqual(['ECONNREFUSED'])
})
