import type { Random } from '@core/base/random'

export const CODE_LENGTH = 6
/** With no vowels a code spells no word. L and Q are left out as well, since they pass for I and O. */
const LETTERS = 'BCDFGHJKMNPRSTVWXZ'

export function randomCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => LETTERS[random(LETTERS.length)]).join('')
}

/** A code as it was meant, whatever case, spaces and dashes it was typed with. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\u2212\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase()
}

/** What a QR code holds. The code goes in the fragment, which a browser sends to no server. */
export const linkWithCode = (url: string, code: string): string => `${url}/#code=${code}`

export const codeInLink = (link: string): string | undefined => /#code=([\w-]+)/i.exec(link)?.[1]
/** What a client offers in its `hello` to be let in. */
export interface Credentials {
  token?: string | null
  code?: string | null
  /** The token only vouches for this connection, which gets a watcher's token of its own. */
  secondTab?: boolean
}

/** Why a client is not let in. With `waitSeconds`, its address has no code taken for that long. */
export interface Denial {
  reason: 'needsCode' | 'needsApproval' | 'removed' | 'tooFast'
  waitSeconds?: number
}

/** An X25519 key pair, in base64url, by which a host proves that it holds the party's save. */
export interface PartyKey {
  publicKey: string
  secretKey: string
}
