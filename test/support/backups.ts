import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished, vi } from 'vitest'
import { ok } from '@core/base/result'
import { Copy } from '@main/backup/copy'
import { Standby } from '@main/backup/standby'
import { Client } from './client'
import { FakeClock } from './clock'
import { unwrap } from './games'
import { openHost, tempDir } from './hosts'

export const eventually = (check) => vi.waitUntil(check, { interval: 1, timeout: 20_000 })

/** The window of an app of this release. */
export const appAt = ({ address }, token = null) => Client.greet(address, token, { canHost: true })

/** Resolves once a client has read all that the host has so far sent it. */
export async function drained({ socket }) {
  socket.ping()
  await once(socket, 'pong')
}

/** A cable to a host that can be stopped in either direction. Cutting it loses whatever is on its way. */
async function cableTo({ port }) {
  const sockets = new Set()
  const lane = () => ({ isStopped: false, waiting: [] })
  const lanes = { out: lane(), back: lane() }
  const recorded = []
  let isCut = false
  const server = createServer({ noDelay: true }, (near) => {
    if (isCut) return near.destroy()
    const far = connect({ port, host: '127.0.0.1', noDelay: true })
    for (const [from, to, { waiting }, name] of [
      [far, near, lanes.out, 'out'],
      [near, far, lanes.back, 'back'],
    ]) {
      const carry = (act) => (lanes[name].isStopped ? waiting.push(act) : act())
      sockets.add(from)
      from.on('data', (bytes) => carry(() => to.write(bytes)))
      from.on('data', (bytes) => recorded.push(bytes))
      from.on('close', () => carry(() => to.end()))
      from.on('error', () => {})
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  function cut() {
    isCut = true
    for (const socket of sockets) socket.destroy()
  }
  onTestFinished(() => void (cut(), server.close()))
  return {
    address: `127.0.0.1:${server.address().port}`,
    recorded,
    cut,
    /** `out` leads from the host, and `back` to it. */
    stop: (name) => (lanes[name].isStopped = true),
    isHolding: (name) => lanes[name].waiting.length > 0,
    resume(name) {
      lanes[name].isStopped = false
      for (const act of lanes[name].waiting.splice(0)) act()
    },
  }
}

/** The main process of a backup's app, on a fake clock. `host` is its own, once it has taken over. */
export async function standBy(place, { dataDir = tempDir(), open } = {}) {
  const backup = { dataDir, clock: new FakeClock(), logged: [], status: null, host: null }
  const standby = new Standby(
    place,
    new Copy(dataDir, place, () => {}),
    {
      host: '127.0.0.1',
      clock: backup.clock,
      log: (line) => backup.logged.push(line),
      onStatus: (status) => (backup.status = status),
      open:
        open ??
        (async (adopted) =>
          ok((backup.host = await openHost({ kind: 'hosted', dataDir, adopted, port: undefined })))),
    },
    0,
  )
  unwrap(await standby.start())
  onTestFinished(() => standby.end())
  return Object.assign(backup, { standby })
}

/** Has the owner ask a guest, whose app accepts over a cable of its own. */
export async function makeBackup(host, owner, guest, options) {
  const refusal = await owner.ask({ type: 'askBackup', player: guest.view.you.id })
  if (refusal) throw new Error(`The owner was refused: ${refusal}`)
  const cable = await cableTo(host)
  const backup = await standBy(
    { address: cable.address, table: guest.view.id, token: guest.token, key: guest.view.key },
    options,
  )
  await Promise.all(
    [owner, guest].map((client) => client.until(() => client.view.backup?.status === 'inStep')),
  )
  return Object.assign(backup, { cable })
}

/** What the backup's user does once the host is out of reach. */
export async function takeOver(backup) {
  await eventually(() => backup.status === 'hostLost')
  unwrap(await backup.standby.takeOver())
  return backup.host
}
