import { expect, test } from 'vitest'
import { helpSteps } from '@renderer/features/lobby/help-steps'

const SEEN = { system: 'windows', port: 21010, hasNetwork: true, isPublic: false, reached: 0, stuck: 0 }
const USUAL = { device: 'android', isLocked: false, hasOtherAddress: false }
const LAST = ['sameNetwork', 'device.android', 'guestWifi', 'vpn', 'hotspot']

test.each([
  [{ hasNetwork: false }, {}, ['hotspot']],
  [{}, {}, ['firewall.windows', ...LAST]],
  [{ isPublic: true }, {}, ['publicNetwork', 'firewall.windows', ...LAST]],
  [{ isPublic: null }, {}, ['firewall.windows', ...LAST]],
  [{ system: 'mac', isPublic: null }, {}, ['firewall.mac', ...LAST]],
  // Someone has got through, so the firewall is not to blame.
  [{ isPublic: true, reached: 1 }, {}, LAST],
  [{ reached: 2, stuck: 1 }, {}, ['stuck.android', ...LAST]],
  [{ reached: 1 }, { isLocked: true }, ['locked', ...LAST]],
  [{ reached: 1 }, { hasOtherAddress: true }, LAST.toSpliced(-1, 0, 'otherAddress')],
])('having seen %j, with %j, the steps are %j', (seen, circumstances, steps) => {
  expect(helpSteps({ ...SEEN, ...seen }, { ...USUAL, ...circumstances })).toEqual(steps)
})
