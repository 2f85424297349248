import type Bonjour from 'bonjour-service'
import { PROTOCOL_VERSION } from '@core/host/shared/messages'
import { localName } from './guards'
import { closeMdns, openMdns, type OpenMdns, SERVICE_TYPE } from './mdns'

/**
 * Tells the LAN that a table is here. The advert is small, fixed and ASCII, since it can neither be updated
 * nor survive a long or clashing name; whoever hears it asks `/table.json` for the rest.
 */
export class Advert {
  private instances: Bonjour[] = []
  private settled = Promise.resolve()

  constructor(
    private readonly table: { id: string; port: number; term?: number },
    private readonly log: (line: string) => void,
    private readonly open: OpenMdns = openMdns,
  ) {}

  /** Withdraws the advert and publishes it anew at these addresses, which may be none. */
  publishAt(addresses: string[]): Promise<void> {
    // In sequence, so that an old goodbye never lands after the new announcement.
    this.settled = this.settled.then(async () => {
      await Promise.all(this.instances.map(closeMdns))
      this.instances = addresses.map((address) => this.publish(address))
    })
    return this.settled
  }

  private publish(address: string): Bonjour {
    const { id, port, term = 1 } = this.table
    const bonjour = this.open(address, (error) =>
      this.log(`mDNS at ${address}: ${error?.message ?? 'working again'}`),
    )
    bonjour.publish({
      // An earlier host may still be advertising, and its goodbye must not be taken for this one's.
      name: `tens-and-twos-${id}${term > 1 ? `-${term}` : ''}`,
      type: SERVICE_TYPE,
      host: localName(id),
      port,
      txt: { protocol: String(PROTOCOL_VERSION) },
      // The name is random, and a probe would take our own other interfaces for a rival.
      probe: false,
      disableIPv6: true,
    })
    return bonjour
  }
}
