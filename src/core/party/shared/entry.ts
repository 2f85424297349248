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
