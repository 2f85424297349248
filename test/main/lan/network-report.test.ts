import { get } from 'node:http'
import { expect, test, vi } from 'vitest'
import { wifiCode } from '@core/party/shared/network'
import { networkReporter } from '@main/lan/network-report'
import { Visitors } from '@main/lan/visitors'
import { Client } from '../../support/client'
import { FakeClock } from '../../support/clock'
import { openHost } from '../../support/hosts'

test('the owner alone is told how far other devices have come', async () => {
  const { address, port } = await openHost()
  const owner = await Client.join(address, 'Ann')
  const fetchFrom = (localAddress, path) =>
    new Promise((done) =>
      get({ host: '127.0.0.1', port, localAddress, path }, (reply) => done(reply.resume())),
    )
  const seen = async () => {
    owner.inbox.length = 0
    await owner.ask({ type: 'checkNetwork' })
    const { reached, stuck } = await owner.until(() => owner.inbox.find(({ type }) => type === 'network'))
    return { reached, stuck }
  }

  await fetchFrom('127.0.0.1', '/')
  expect(await seen()).toEqual({ reached: 0, stuck: 0 })
  await fetchFrom('127.0.0.2', '/table.json')
  expect(await seen()).toEqual({ reached: 1, stuck: 0 })
  await fetchFrom('127.0.0.2', '/')
  await fetchFrom('127.0.0.2', '/favicon.svg')
  expect(await seen()).toEqual({ reached: 1, stuck: 1 })
  const guest = await Client.greet(address, null, { from: '127.0.0.2', code: owner.view.code })
  expect(await seen()).toEqual({ reached: 1, stuck: 0 })
  expect(await guest.ask({ type: 'checkNetwork' })).toBe('ownerOnly')
})

test('a device is stuck for ten minutes at most, and another network starts afresh', async () => {
  const clock = new FakeClock()
  const visitors = new Visitors(clock)
  visitors.keepTo(['10.0.0.1'])
  visitors.note('10.0.0.2', 'loaded')
  await clock.advance(600_000)
  visitors.keepTo(['10.0.0.1'])
  expect(visitors.counts).toEqual({ reached: 1, stuck: 0 })
  visitors.keepTo(['192.168.0.5'])
  expect(visitors.counts).toEqual({ reached: 0, stuck: 0 })
})

test.each([
  [() => Promise.resolve('Public\r\n'), true],
  [() => Promise.resolve('Private\r\n'), false],
  [() => Promise.resolve(''), null],
  [() => Promise.reject(new Error('No PowerShell')), null],
])(
  'Windows is asked once whether the network is public, and nothing is guessed (%#)',
  async (answer, isPublic) => {
    const [clock, ask] = [new FakeClock(), vi.fn(answer)]
    const addresses = () => ['192.168.0.5']
    const report = networkReporter({
      port: 1,
      addresses,
      visitors: new Visitors(clock),
      clock,
      platform: 'win32',
      ask,
    })
    expect([await report(), await report()]).toMatchObject([{ system: 'windows', isPublic }, { isPublic }])
    expect(ask).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('192.168.0.5'))
  },
)

test('a Wi-Fi code escapes what would end a field, and an open network has no password', () => {
  expect(wifiCode({ name: 'a;b:c', password: '\\,"' })).toBe(String.raw`WIFI:T:WPA;S:a\;b\:c;P:\\\,\";;`)
  expect(wifiCode({ name: 'Café', password: '' })).toBe('WIFI:T:nopass;S:Café;;')
})
