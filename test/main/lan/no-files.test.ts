import { expect, test, vi } from 'vitest'
import { addressesOf, EVERYWHERE } from '@main/lan/interfaces'

const networkInterfaces = vi.hoisted(() => vi.fn())
vi.mock('node:os', async (original) => ({ ...(await original()), networkInterfaces }))

test('a host that has no file to spare for asking keeps the addresses that it had', () => {
  networkInterfaces.mockReturnValueOnce({ eth0: [{ address: '192.168.1.5', family: 'IPv4', mac: '' }] })
  networkInterfaces.mockImplementation(() => {
    throw new Error('uv_interface_addresses returned Unknown system error 24')
  })
  expect([addressesOf(EVERYWHERE), addressesOf(EVERYWHERE)]).toEqual([['192.168.1.5'], ['192.168.1.5']])
})
