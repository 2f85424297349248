// The servers that the host's benchmark compares, and a backup, as a program that it forks and then steers by message.
import { once } from 'node:events'
import { join } from 'node:path'
import { WebSocketServer } from 'ws'
import { systemClock } from '@core/base/clock'
import { Copy } from '@main/backup/copy'
import { Standby } from '@main/backup/standby'
import { startHost } from '@main/host/start-host'
import { LIMITS } from '@main/lan/limits'
import { writeDurably } from '@main/storage/durable-write'

const [kind, dataDir] = process.argv.slice(2)

const quiet = () => {}

async function real() {
  // The benchmark's players move far faster than the rate limit lets anyone.
  const limits = { ...LIMITS, burst: Infinity }
  const table = { kind: 'serve', name: 'Bench', resume: false, host: '127.0.0.1', port: 0 }
  return (await startHost({ ...table, dataDir, limits, log: quiet, notify: quiet })).value.address
}

/** The least that any host could do: write the save, then send everyone the same bytes. */
async function bare() {
  let save, update
  process.on('message', (sample) => {
    save = sample.save
    update = Buffer.from(sample.update)
  })
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  server.on('connection', (socket) =>
    socket.on('message', () => {
      writeDurably(join(dataDir, 'bare.json'), save)
      for (const client of server.clients) client.send(update, { binary: false })
    }),
  )
  await once(server, 'listening')
  return `127.0.0.1:${server.address().port}`
}

function backup() {
  const ports = { host: '127.0.0.1', clock: systemClock, log: quiet, onStatus: quiet }
  process.on('message', ({ place }) => new Standby(place, new Copy(dataDir, place, quiet), ports, 0).start())
  return 'ready'
}

process.send(await { real, bare, backup }[kind]())
process.on('disconnect', () => process.exit())
process.on('message', ({ weigh }) => {
  if (weigh) globalThis.gc()
  process.send(weigh ? process.memoryUsage() : {})
})
