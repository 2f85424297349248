import { x25519 } from '@noble/curves/ed25519.js'
import type { KeyPair } from '@protocol/noise'

/** In script, since a page on a LAN address has no `crypto.subtle`. */
export function newKeyPair(secretKey: Uint8Array = x25519.utils.randomSecretKey()): KeyPair {
  return {
    // `getPublicKey` first builds tables, which would cost a phone more than its one key saves.
    publicKey: x25519.scalarMult(secretKey, x25519.GuBytes),
    sharedSecret: (other) => x25519.getSharedSecret(secretKey, other),
  }
}
