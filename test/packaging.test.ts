import { expect, test } from 'vitest'
import { setUuid } from '../build/mac-uuid.js'
import { signingIn } from '../build/signing.js'

const [ARM, INTEL] = [0x0100000c, 0x01000007]

/** A header, a command of another kind, a UUID of this byte, and some code. */
function machO(processor, uuid) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer)
  const header = words(0xfeedfacf, processor, 0, 2, 2, 40, 0, 0)
  return Buffer.concat([header, words(0x19, 16, 0x1b, 24), words(0x1b, 24), Buffer.alloc(16, uuid), words(7)])
}

function withUuid(executable, appId) {
  setUuid(executable, appId)
  return executable
}

test('a Mac executable gets a UUID for its app and processor, whatever Electron’s was', () => {
  const ours = withUuid(machO(ARM, 1), 'ours')
  const uuidOf = (executable) => executable.toString('hex', 56, 72)
  const others = [machO(ARM, 1), withUuid(machO(ARM, 1), 'theirs'), withUuid(machO(INTEL, 1), 'ours')]
  expect(others.map(uuidOf)).not.toContain(uuidOf(ours))
  expect(withUuid(machO(ARM, 2), 'ours')).toEqual(ours)
  expect(ours.fill(1, 56, 72)).toEqual(machO(ARM, 1))
  expect(() => setUuid(Buffer.alloc(64), 'ours')).toThrow('no 64-bit Mach-O')
})

test('a Mac app is signed with a certificate if there is one, and secrets that are empty count as none', () => {
  expect(signingIn({ CSC_LINK: 'certificate', APPLE_ID: '', OTHER: '' })).toEqual({
    unset: ['APPLE_ID'],
    args: [],
  })
  expect(signingIn({ CSC_LINK: '', WIN_CSC_LINK: 'certificate' })).toEqual({
    unset: ['CSC_LINK'],
    args: expect.arrayContaining(['-c.mac.identity=-']),
  })
})
