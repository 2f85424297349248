import { expect, test } from 'vitest'
import { Handshake } from '@protocol/noise'
import { keyPairOf } from '@main/lan/keys'
import { newKeyPair } from '@renderer/session/channels'

// The published vector for Noise_NK_25519_ChaChaPoly_SHA256, from the cacophony project's vectors/cacophony.txt.
const PROLOGUE = '4a6f686e2047616c74'
const INITIATOR_EPHEMERAL = '893e28b9dc6ca8d611ab664754b8ceb7bac5117349a4439a6b0569da977c464a'
const RESPONDER_PUBLIC = '31e0303fd6418d2f8c0e78b91f22e8caed0fbe48656dcf4767e4834f701b8f62'
const RESPONDER_STATIC = '4a3acbfdb163dec651dfa3194dece676d437029c62a408b4c5ea9114246e4893'
const RESPONDER_EPHEMERAL = 'bbdb4cdbd309f1a1f2e1456967fe288cadd6f712d65dc7b7793d5e63da6b375b'
const MESSAGES = [
  [
    '4c756477696720766f6e204d69736573',
    'ca35def5ae56cec33dc2036731ab14896bc4c75dbb07a61f879f8e3afa4c79448134d00711fdb390a0d178fa008f6d47d2891e5ea18ae136c3b4c23ac384efb0',
  ],
  [
    '4d757272617920526f746862617264',
    '95ebc60d2b1fa672c1f46a8aa265ef51bfe38e7ccb39ec5be34069f1448088438ea16e3701bc0d77744f117bee22451c9afa7f4cdbbcff00c04a8ee0913c88',
  ],
  ['462e20412e20486179656b', 'a62de29ce27cb80245d440d986ed816c156e9d757d7008df2198b0'],
  ['4361726c204d656e676572', '174a35f11c689f4530d7208618e0564ae12f2f50ba8eb4df5382ff'],
  [
    '4a65616e2d426170746973746520536179',
    '337e475ebb8eae60f91974c4e455a5af38d1d8628d1803b160d60442874b0a1777',
  ],
  [
    '457567656e2042f6686d20766f6e2042617765726b',
    '047e80e060b7bb08b53c5a23dfe9920cae135b9d1dc6302fc475003062723700366346ac9d',
  ],
]

const bytes = (hex) => Uint8Array.from(Buffer.from(hex, 'hex'))
const hexOf = (data) => Buffer.from(data).toString('hex')
const base64url = (data) => Buffer.from(data).toString('base64url')

const inPage = (secret) => newKeyPair(bytes(secret))
const inNode = (secret) =>
  keyPairOf({ secretKey: base64url(bytes(secret)), publicKey: base64url(inPage(secret).publicKey) })

test.each([
  ['a page', inPage],
  ['Node', inNode],
])('with the keys of %s, both sides give the published bytes', (_, keyPair) => {
  const sides = [
    new Handshake(bytes(RESPONDER_PUBLIC), keyPair(INITIATOR_EPHEMERAL), bytes(PROLOGUE)),
    new Handshake(keyPair(RESPONDER_STATIC), keyPair(RESPONDER_EPHEMERAL), bytes(PROLOGUE)),
  ]
  for (const [turn, [payload, ciphertext]] of MESSAGES.slice(0, 2).entries()) {
    expect(hexOf(sides[turn].write(bytes(payload)))).toBe(ciphertext)
    expect(hexOf(sides[1 - turn].read(bytes(ciphertext)))).toBe(payload)
  }
  const ciphers = sides.map((side) => side.split())
  for (const [turn, [payload, ciphertext]] of MESSAGES.slice(2).entries()) {
    expect(hexOf(ciphers[turn % 2].sending.encrypt(bytes(payload)))).toBe(ciphertext)
    expect(hexOf(ciphers[1 - (turn % 2)].receiving.decrypt(bytes(ciphertext)))).toBe(payload)
  }
})
