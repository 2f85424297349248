import type { IncomingMessage } from 'node:http'
import { isIP } from 'node:net'
import { APP_ORIGIN } from '@core/host/shared/messages'
import { LOOPBACK, unmapped } from './interfaces'

/** The table's own name on the LAN. Never the machine's, which would make macOS rename the computer. */
export function localName(tableId: string): string {
  return `tens-and-twos-${tableId}.local`
}

/** A name that someone else's DNS controls could be pointed here by a web page, so none is accepted. */
export function hasOwnHost({ headers: { host = '' } }: IncomingMessage, tableId: string): boolean {
  const match = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d{1,5})?$/i.exec(host)
  const name = (match?.[1] ?? match?.[2] ?? '').toLowerCase()
  return isIP(name) !== 0 || name === 'localhost' || name === localName(tableId)
}

/** The app, the table's own page, or a program, which sends no origin. */
export function hasOwnOrigin({ headers: { origin, host } }: IncomingMessage, alsoTrusted?: string): boolean {
  return [undefined, APP_ORIGIN, `http://${host?.toLowerCase()}`, alsoTrusted].includes(origin)
}

/** Who a request is from. The host's own computer is one device, by whichever of its addresses it comes. */
export function sourceOf({ socket }: Pick<IncomingMessage, 'socket'>): { address: string; isLocal: boolean } {
  const { remoteAddress, localAddress } = socket
  const isLocal = remoteAddress !== undefined && remoteAddress === localAddress
  return { address: isLocal ? LOOPBACK : unmapped(remoteAddress ?? 'unknown'), isLocal }
}
