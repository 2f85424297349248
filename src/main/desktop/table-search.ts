import type { Nearby } from '@protocol/desktop/calls'
import { addressesOf, lanHost, watchAddresses } from '@main/lan/interfaces'
import type { Log } from '@main/storage/log-file'

/**
 * Gives a function that starts and stops the search for tables.
 * It runs only while a window asks, since an open LAN socket can set off a firewall's question.
 */
export function tableSearch(
  onChange: (nearby: Nearby) => void,
  log: Log,
): (looking: boolean) => Promise<void> {
  let stop: (() => void) | null = null
  return async (looking) => {
    const { NearbyTables } = await import('@main/lan/nearby')
    stop?.()
    stop = null
    if (!looking) return

    const nearby = new NearbyTables({ onChange, log })
    const stopWatching = watchAddresses(
      () => addressesOf(lanHost()),
      (addresses) => nearby.lookFrom(addresses),
    )
    stop = () => {
      stopWatching()
      nearby.stop()
    }
  }
}
