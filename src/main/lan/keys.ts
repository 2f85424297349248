// X25519 by Node's own crypto, which is many times faster than a page's and so cannot be used to keep a host busy.
import { createPrivateKey, createPublicKey, diffieHellman, generateKeyPairSync } from 'node:crypto'
import { must } from '@core/base/result'
import type { PartyKey } from '@core/party/shared/entry'
import type { KeyPair } from '@protocol/noise'

const CURVE = { kty: 'OKP', crv: 'X25519' }

export function newPartyKey(): PartyKey {
  const { x, d } = generateKeyPairSync('x25519').privateKey.export({ format: 'jwk' })
  return { publicKey: must(x), secretKey: must(d) }
}

export function keyPairOf({ publicKey: x, secretKey: d }: PartyKey): KeyPair {
  const privateKey = createPrivateKey({ format: 'jwk', key: { ...CURVE, x, d } })
  return {
    publicKey: Buffer.from(x, 'base64url'),
    sharedSecret(other) {
      const key = { ...CURVE, x: Buffer.from(other).toString('base64url') }
      return diffieHellman({ privateKey, publicKey: createPublicKey({ format: 'jwk', key }) })
    },
  }
}

export const newKeyPair = (): KeyPair => keyPairOf(newPartyKey())
