import type { Clock } from '@core/base/clock'
import { PING_MS } from '@core/host/shared/messages'
import { inTermAfter } from '@core/party/backup'
import type { Party } from '@core/party/party'
import type { PartyState } from '@core/party/state'
import { addressesOf, watchAddresses } from '@main/lan/interfaces'
import { NearbyTables } from '@main/lan/nearby'
import { askRival, type Rival } from './term-report'

const WATCH_MS = 2000
/** How long a saved table is looked for elsewhere before it opens here. */
const SEEK_MS = 1500
/** Anyone who is really connected has answered a ping within this. */
const ROLL_CALL_MS = PING_MS + 1000

export interface SearchPorts {
  /** The address that this computer listens on. */
  host: string
  log(line: string): void
}

/** Tells where mDNS finds a table, as it may have moved on again or have a new address. Returns how to stop. */
function browse(id: string, { host, log }: SearchPorts, onHeard: (addresses: string[]) => void): () => void {
  const nearby = new NearbyTables({
    log,
    onChange: ({ tables }) =>
      onHeard(tables.flatMap(({ address, info }) => (info?.id === id ? address : []))),
  })
  const stopWatching = watchAddresses(
    () => addressesOf(host),
    (addresses) => nearby.lookFrom(addresses),
  )
  return () => {
    stopWatching()
    nearby.stop()
  }
}

/** Where a saved table is being played without this computer, if it is. */
export async function seekRival(saved: PartyState, ports: SearchPorts): Promise<Rival | null> {
  const { lineage } = saved
  if (!lineage) return null
  let stop = (): void => {}
  const rival = await new Promise<Rival | null>((resolve) => {
    const ask = async (address: string): Promise<void> => {
      const found = await askRival(saved, address)
      if (found && found.term >= lineage.term) resolve(found)
    }
    const timer = setTimeout(() => resolve(null), SEEK_MS)
    const stopBrowsing = browse(saved.id, ports, (addresses) => addresses.forEach(ask))
    stop = () => {
      clearTimeout(timer)
      stopBrowsing()
    }
    const asked = Promise.all(lineage.addresses.map(ask))
    if (addressesOf(ports.host).length === 0) void asked.then(() => resolve(null))
  })
  stop()
  return rival
}

export interface RivalPorts extends SearchPorts {
  party: Party
  clock: Clock
  run: string
  isHandingOver(): boolean
  giveWay(address: string): void
}

/**
 * Sees to it that a table is open in one place. Only the copy in the earlier term acts, so the two never both give way.
 * It gives way unless more of the people are at it, as when it was the backup that had lost the network: then it
 * takes a later term, and the other has the same choice to make.
 */
export class RivalWatch {
  private heard: string[] = []
  private stopBrowsing: (() => void) | undefined
  private cancelWait = (): void => {}
  private isStopped = false
  /** When it first saw a later term with fewer people. */
  private doubtedAt: number | null = null

  constructor(private readonly ports: RivalPorts) {
    this.wait()
  }

  stop(): void {
    this.isStopped = true
    this.cancelWait()
    this.stopBrowsing?.()
  }

  private wait(): void {
    if (!this.isStopped) this.cancelWait = this.ports.clock.after(WATCH_MS, () => void this.look())
  }

  private async look(): Promise<void> {
    const { state } = this.ports.party
    if (!state.lineage) return this.wait()
    this.stopBrowsing ??= browse(state.id, this.ports, (addresses) => (this.heard = addresses))
    const addresses = [...new Set([...state.lineage.addresses, ...this.heard])]
    // Each is met as it answers, so that a dead address delays no other.
    const met = await Promise.all(addresses.map(async (at) => this.meet(await askRival(state, at))))
    if (!met.includes(true)) this.doubtedAt = null
    this.wait()
  }

  /** Whether it is in a later term. */
  private meet(rival: Rival | null): boolean {
    const { party, clock, run, log } = this.ports
    if (!rival || this.isStopped || this.ports.isHandingOver()) return false
    const term = party.state.lineage?.term ?? 0
    if (rival.term < term || (rival.term === term && rival.run <= run)) return false

    // A computer that has slept still counts the people who have long since gone, until it has called the roll.
    this.doubtedAt ??= clock.now()
    const isCalled = clock.now() - this.doubtedAt >= ROLL_CALL_MS
    if (party.presence.countHere(party.state, isCalled ? this.doubtedAt : -Infinity) <= rival.people) {
      log(`giving way to term ${rival.term} at ${rival.address}`)
      this.ports.giveWay(rival.address)
    } else if (isCalled) {
      log(`more people are here than in term ${rival.term} at ${rival.address}`)
      this.doubtedAt = null
      party.amend((state) => inTermAfter(state, rival.term))
    }
    return true
  }
}
