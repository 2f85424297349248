import { isIP } from 'node:net'
import { DEFAULT_PORT } from '@core/host/shared/messages'

export interface Address {
  host: string
  port: number
}

/** Reads an address as people type or paste it, or gives null. */
export function parseAddress(typed: string): Address | null {
  const tidy = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[,。]/g, '.')
    .replace(/\s*([.:/])\s*/g, '$1')
    .trim()
    .replace(/^(https?|wss?):?\/+/, '')
    .replace(/[/?#].*$/, '')
    .replace(/[.:]$/, '')
  if (isIP(tidy)) return { host: tidy, port: DEFAULT_PORT }

  const [, bracketed, name, digits] =
    /^(?:\[(.+)\]|([a-z\d_][\w.-]*?)\.?)(?:(?::|\s+)(\d+))?$/.exec(tidy) ?? []
  const host = bracketed ?? name
  const port = digits ? Number(digits) : DEFAULT_PORT
  // The system would read a short address such as 192.168.1 as some other machine's.
  const isName = name !== undefined && !/^\d*$|^0x/.test(name.split('.').at(-1) ?? '')
  return host && (isIP(host) || isName) && port >= 1 && port <= 65535 ? { host, port } : null
}
