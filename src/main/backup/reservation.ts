import { once } from 'node:events'
import { ok, type Result } from '@core/base/result'
import type { OpenFault } from '@protocol/desktop/calls'
import { LIMITS } from '@main/lan/limits'
import { refuse } from '@main/lan/pages'
import { answerTerm, listen, placeOf } from '@main/lan/server'

export interface Reservation {
  port: number
  release(): Promise<void>
}

/**
 * Holds a port for a table that may come here, since everyone must know it before their host has gone.
 * Any question from a firewall then also comes while there is time to answer it.
 */
export async function reserve(host: string, port: number): Promise<Result<Reservation, OpenFault>> {
  const listening = await listen(host, port, false)
  if (!listening.ok) return listening
  const server = listening.value
  server.maxConnections = LIMITS.connections
  server.on('request', (request, response) => {
    response.setHeader('Connection', 'close')
    if (!answerTerm(request, response, () => null)) refuse(response, 503, 'No table is open here.')
  })
  return ok({
    port: placeOf(server).port,
    async release() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  })
}
