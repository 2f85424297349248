import type { Clock } from '@core/base/clock'
import type { NetworkReport } from '@core/party/shared/network'

/** How far a device has come: to the port, to the page, or to a channel. */
export type Progress = 'reached' | 'loaded' | 'connected'

/** After this long, whoever loaded the page has most likely just put their phone away. */
const STUCK_MS = 10 * 60_000
const MOST_DEVICES = 1000

/** The other devices that a server has heard from, for telling a host why nobody can join. */
export class Visitors {
  /** By address: when it loaded the page, if it has opened no channel since. */
  private readonly waitingSince = new Map<string, number | null>()
  private network = ''

  constructor(private readonly clock: Clock) {}

  get counts(): Pick<NetworkReport, 'reached' | 'stuck'> {
    const now = this.clock.now()
    const stuck = [...this.waitingSince.values()].filter((since) => since !== null && now - since < STUCK_MS)
    return { reached: this.waitingSince.size, stuck: stuck.length }
  }

  note(address: string, progress: Progress): void {
    const { waitingSince } = this
    const isKnown = waitingSince.has(address)
    if (isKnown ? progress === 'reached' : waitingSince.size >= MOST_DEVICES) return
    waitingSince.set(address, progress === 'loaded' ? this.clock.now() : null)
  }

  /** Takes the host's own addresses. What got through on one network says nothing about another. */
  keepTo(addresses: string[]): void {
    const network = addresses.toSorted().join()
    if (network !== this.network) this.waitingSince.clear()
    this.network = network
  }
}
