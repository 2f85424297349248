import { once } from 'node:events'
import { createServer } from 'node:http'
import fc from 'fast-check'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { lanAddresses, watchAddresses, withPort } from '@main/lan/interfaces'
import { reachFaultOf, reachTable } from '@main/lan/reach'
import { parseAddress } from '@main/lan/typed-address'
import { openHost } from '../../support/hosts'

afterEach(() => void vi.useRealTimers())

describe('a typed address', () => {
  test.each([
    ['192.168.1.5', '192.168.1.5:21010'],
    ['  HTTP://192.168.1.5:21011/ \n', '192.168.1.5:21011'],
    ['192. 168 .1.5 : 21011', '192.168.1.5:21011'],
    ['192.168.1.5 21011', '192.168.1.5:21011'],
    ['http//192,168,1,5:', '192.168.1.5:21010'],
    ['ws://192.168.1.5:80/ws?x#y', '192.168.1.5:80'],
    ['１９２。１６８。１。５：８０\u200b', '192.168.1.5:80'],
    ['Anns-Laptop.LOCAL.', 'anns-laptop.local:21010'],
    ['[FE80::1]:80', '[fe80::1]:80'],
    ['::1', '[::1]:21010'],
  ])('%j is %s', (typed, expected) => {
    const { host, port } = parseAddress(typed)
    expect(withPort(host, port)).toBe(expected)
  })

  test.each([
    '',
    'http://',
    '21010',
    '192.168.1',
    '192.168.1.256',
    '0x7f',
    '10.0.0.1:0',
    '10.0.0.1:65536',
    'ann@10.0.0.1',
    'my table',
  ])('%j is none', (typed) => expect(parseAddress(typed)).toBeNull())

  test('that is understood reads the same when written out again', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'1.:/ []a-', '10.0.0.1', 'http://', '::1') })
    const isStable = (text) => {
      const address = parseAddress(text)
      if (address) expect(parseAddress(withPort(address.host, address.port))).toEqual(address)
    }
    fc.assert(fc.property(typed, isStable), { seed: 1, numRuns: 5000 })
  })
})

describe('reaching a table', () => {
  async function serving(listener) {
    const server = createServer(listener).listen(0, '127.0.0.1')
    onTestFinished(() => server.close().closeAllConnections())
    await once(server, 'listening')
    return `127.0.0.1:${server.address().port}`
  }

  test('finds it, and finds nothing there once it has closed', async () => {
    const { address, close } = await openHost()
    expect(await reachTable(` HTTP://${address}/`)).toMatchObject({
      value: { address, info: { name: 'Kitchen' } },
    })
    await close()
    expect(await reachTable(address)).toEqual({ ok: false, error: 'nothingThere' })
    expect(await reachTable('not an address')).toEqual({ ok: false, error: 'badAddress' })
  })

  test('of another protocol gives its address alone', async () => {
    const address = await serving((_, response) => response.end('{"app":"tens-and-twos","protocol":2}'))
    expect(await reachTable(address)).toEqual({ ok: true, value: { address, info: null } })
  })

  test.each([
    ['a web page', 'notATable', (_, response) => response.end('<html>')],
    ['a flood', 'notATable', (_, response) => response.write(' '.repeat(1_000_000))],
    ['a hang-up', 'notATable', (request) => request.socket.destroy()],
    ['silence', 'noAnswer', () => {}],
  ])('tells %s as %s', async (_, error, listener) => {
    expect(await reachTable(await serving(listener))).toEqual({ ok: false, error })
  })
})

const at = (address, more) => [
  { address, family: 'IPv4', internal: false, mac: '3c:22:fb:00:00:01', ...more },
]

test('a real LAN address comes before Docker’s, a VPN’s and a self-assigned one', () => {
  const interfaces = {
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    'vEthernet (WSL)': at('192.168.80.1'),
    eth0: at('169.254.3.3'),
    wlan0: [...at('fe80::1', { family: 'IPv6' }), ...at('10.0.0.7')],
  }
  expect(lanAddresses(interfaces)).toEqual(['10.0.0.7', '169.254.3.3', '192.168.80.1', '172.17.0.1'])
})

test.each([
  ['bridge100', {}],
  ['Ethernet 2', { mac: '0a:00:27:00:00:0c' }],
  ['NordLynx', {}],
  ['ZeroTier One [8056c2e21c000001]', {}],
  ['feth4089', {}],
])('%s does not pass for a home network, even with the default route', (name, more) => {
  const interfaces = { [name]: at('192.168.64.1', more), en0: at('10.0.0.7') }
  expect(lanAddresses(interfaces, { routed: '192.168.64.1' })).toEqual(['10.0.0.7', '192.168.64.1'])
})

test('the default route decides between the likely ones, and a guest overrules everything', () => {
  const interfaces = { unheardOf: at('192.168.9.1'), en0: at('10.0.0.7'), bridge100: at('192.168.2.1') }
  const first = (clues) => lanAddresses(interfaces, clues)[0]
  const routed = '10.0.0.7'
  expect([first({}), first({ routed }), first({ routed, proven: new Set(['192.168.2.1']) })]).toEqual([
    '192.168.9.1',
    '10.0.0.7',
    '192.168.2.1',
  ])
})

test.each([
  ['linux', 'EHOSTDOWN', 'hostDown'],
  ['win32', 'EACCES', 'forbidden'],
  ['linux', 'EPERM', 'forbidden'],
  ['linux', 'ENETDOWN', 'noNetwork'],
  ['linux', 'EHOSTUNREACH', 'noAnswer'],
  ['darwin', 'EHOSTUNREACH', 'localNetworkDenied'],
  ['win32', 'UNKNOWN', 'noAnswer'],
])('on %s, %s in connecting is told as %s', (platform, code, fault) => {
  const system = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  onTestFinished(() => system.mockRestore())
  expect(reachFaultOf(Object.assign(new Error(code), { code, syscall: 'connect' }))).toBe(fault)
})

test('addresses are reported at once, on a change and after sleep', () => {
  vi.useFakeTimers()
  let current = ['10.0.0.1']
  const reports = []
  const stop = watchAddresses(
    () => current,
    (addresses) => reports.push(addresses.join()),
  )
  vi.advanceTimersByTime(60_000)
  current = ['10.0.0.2']
  vi.advanceTimersByTime(2000)
  vi.setSystemTime(Date.now() + 3_600_000)
  vi.advanceTimersByTime(60_000)
  stop()
  expect([reports, vi.getTimerCount()]).toEqual([['10.0.0.1', '10.0.0.2', '10.0.0.2'], 0])
})
