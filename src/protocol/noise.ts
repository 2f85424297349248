// Noise_NK_25519_ChaChaPoly_SHA256, as revision 34 of the Noise Protocol Framework defines it. The initiator knows the
// responder's public key beforehand, and has no long-term key of its own:
//
//   <- s
//   ...
//   -> e, es
//   <- e, ee
import { chacha20poly1305 } from '@noble/ciphers/chacha.js'
import { hkdf } from '@noble/hashes/hkdf.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js'

/** Exactly as long as a hash, so it is the first hash as it stands. */
const PROTOCOL_NAME = utf8ToBytes('Noise_NK_25519_ChaChaPoly_SHA256')
const KEY_BYTES = 32
const NOTHING: Uint8Array = new Uint8Array()

export const TAG_BYTES = 16
export const MOST_MESSAGE_BYTES = 65_535

/** An X25519 key pair. A page and Node each have their own way to make one. */
export interface KeyPair {
  publicKey: Uint8Array
  sharedSecret(otherPublicKey: Uint8Array): Uint8Array
}

/** One direction of a conversation. `decrypt` throws unless it is given the very next message, unaltered. */
export class CipherState {
  private count = 0

  constructor(private readonly key: Uint8Array) {}

  encrypt(plain: Uint8Array, associated?: Uint8Array): Uint8Array {
    return chacha20poly1305(this.key, this.nextNonce(), associated).encrypt(plain)
  }

  decrypt(message: Uint8Array, associated?: Uint8Array): Uint8Array {
    return chacha20poly1305(this.key, this.nextNonce(), associated).decrypt(message)
  }

  private nextNonce(): Uint8Array {
    const nonce = new DataView(new ArrayBuffer(12))
    nonce.setUint32(4, this.count % 2 ** 32, true)
    nonce.setUint32(8, Math.floor(this.count++ / 2 ** 32), true)
    return new Uint8Array(nonce.buffer)
  }
}

export interface Ciphers {
  sending: CipherState
  receiving: CipherState
}

/** One side's part in the handshake. Each side writes one message and reads one, and the initiator writes first. */
export class Handshake {
  private chainingKey: Uint8Array = PROTOCOL_NAME
  private hash: Uint8Array = PROTOCOL_NAME
  private otherEphemeral: Uint8Array | null = null

  /** The initiator gives the responder's public key, and the responder its own key pair. */
  constructor(
    private readonly responderKey: Uint8Array | KeyPair,
    private readonly ephemeral: KeyPair,
    prologue: Uint8Array,
  ) {
    this.mixHash(prologue)
    this.mixHash(this.responderPublicKey)
  }

  write(payload = NOTHING): Uint8Array {
    const { publicKey } = this.ephemeral
    this.mixHash(publicKey)
    const secret = this.ephemeral.sharedSecret(this.otherEphemeral ?? this.responderPublicKey)
    const encrypted = this.mixKey(secret).encrypt(payload, this.hash)
    this.mixHash(encrypted)
    return concatBytes(publicKey, encrypted)
  }

  /** Throws unless the message comes from the other side of this very handshake. */
  read(message: Uint8Array): Uint8Array {
    const [publicKey, encrypted] = [message.subarray(0, KEY_BYTES), message.subarray(KEY_BYTES)]
    this.otherEphemeral = publicKey
    this.mixHash(publicKey)
    const own = 'sharedSecret' in this.responderKey ? this.responderKey : this.ephemeral
    const payload = this.mixKey(own.sharedSecret(publicKey)).decrypt(encrypted, this.hash)
    this.mixHash(encrypted)
    return payload
  }

  /** For when both messages have passed. */
  split(): Ciphers {
    const [first, second] = this.derive(NOTHING)
    const [sending, receiving] = 'sharedSecret' in this.responderKey ? [second, first] : [first, second]
    return { sending: new CipherState(sending), receiving: new CipherState(receiving) }
  }

  private get responderPublicKey(): Uint8Array {
    return 'sharedSecret' in this.responderKey ? this.responderKey.publicKey : this.responderKey
  }

  private mixHash(data: Uint8Array): void {
    this.hash = sha256(concatBytes(this.hash, data))
  }

  private mixKey(secret: Uint8Array): CipherState {
    const [chainingKey, key] = this.derive(secret)
    this.chainingKey = chainingKey
    return new CipherState(key)
  }

  private derive(secret: Uint8Array): [Uint8Array, Uint8Array] {
    const output = hkdf(sha256, secret, this.chainingKey, NOTHING, 2 * KEY_BYTES)
    return [output.slice(0, KEY_BYTES), output.slice(KEY_BYTES)]
  }
}
