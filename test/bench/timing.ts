import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { test } from '@playwright/test'
import { bundle } from '../support/bundle'

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]

/** Gives a function that starts a server. Each has a process of its own, so that the clients' work is not counted as its work. */
export function benchServers() {
  let program
  const children = []
  test.beforeAll(async () => {
    program = await bundle('test/bench/servers.ts', 'out/test')
  })
  test.afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')))

  return async (kind, name = kind) => {
    const dir = test.info().outputPath(name)
    mkdirSync(dir, { recursive: true })
    const child = fork(program, [kind, dir], { execArgv: ['--expose-gc'] })
    children.push(child)
    const reply = async () => (await once(child, 'message'))[0]
    return { dir, address: await reply(), ask: (message) => child.send(message) && reply() }
  }
}

export async function many(count, open) {
  const clients = []
  while (clients.length < count) clients.push(await open())
  return clients
}

/** Milliseconds from sending a request until every client has read an update. */
export async function timed(sender, request, clients, isOfIt = () => true) {
  for (const client of clients) client.inbox.length = 0
  const updated = clients.map((client) =>
    client.until(() => client.inbox.some((message) => message.type === 'update' && isOfIt(message))),
  )
  const sentAt = performance.now()
  sender.send({ id: 0, ...request })
  await Promise.all(updated)
  return performance.now() - sentAt
}
