import type { NetworkReport } from '@core/party/shared/network'

export const GUEST_DEVICES = ['iphone', 'android', 'computer'] as const
export type GuestDevice = (typeof GUEST_DEVICES)[number]

export type HelpStep =
  | 'hotspot'
  | 'locked'
  | `stuck.${GuestDevice}`
  | 'publicNetwork'
  | `firewall.${NetworkReport['system']}`
  | 'sameNetwork'
  | `device.${GuestDevice}`
  | 'guestWifi'
  | 'vpn'
  | 'otherAddress'

export interface Circumstances {
  device: GuestDevice
  isLocked: boolean
  hasOtherAddress: boolean
}

/** What to try, the likeliest first. Whatever the host has seen to be in order is left out. */
export function helpSteps(
  report: NetworkReport,
  { device, isLocked, hasOtherAddress }: Circumstances,
): HelpStep[] {
  if (!report.hasNetwork) return ['hotspot']
  const mayBeBlocked = report.reached === 0
  const steps: (HelpStep | false | null)[] = [
    isLocked && 'locked',
    report.stuck > 0 && `stuck.${device}`,
    mayBeBlocked && report.isPublic && 'publicNetwork',
    mayBeBlocked && `firewall.${report.system}`,
    'sameNetwork',
    `device.${device}`,
    'guestWifi',
    'vpn',
    hasOtherAddress && 'otherAddress',
    'hotspot',
  ]
  return steps.flatMap((step) => step || [])
}
