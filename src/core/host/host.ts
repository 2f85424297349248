import { Party } from '@core/party/party'
import type { PartyPorts } from '@core/party/ports'
import { RateLimiter } from '@core/party/rate-limiter'
import type { PartyState } from '@core/party/state'
import {
  ChannelConnection,
  CONNECTION_LIMITS,
  type ConnectionInfo,
  type ConnectionLimits,
  type SharedLimits,
} from './connection'
import type { HostChannel } from './shared/channel'

export interface HostPorts extends PartyPorts {
  limits?: ConnectionLimits
  log(line: string): void
}

/** Runs a party, and serves it over any channel: a WebSocket, plain HTTP, or one within a page. */
export class Host {
  readonly party: Party
  private readonly connections = new Set<ChannelConnection>()
  private readonly limits: ConnectionLimits
  private readonly shared: SharedLimits

  constructor(
    state: PartyState,
    private readonly ports: HostPorts,
  ) {
    const limits = (this.limits = ports.limits ?? CONNECTION_LIMITS)
    this.party = new Party(state, ports)
    this.shared = {
      messages: new RateLimiter({ burst: limits.addressBurst, perSecond: limits.addressPerSecond }),
      hasRoomAt: (address) => {
        const admitted = [...this.connections].filter(({ isAdmitted }) => isAdmitted)
        const neighbours = admitted.filter((other) => other.address === address)
        return admitted.length < limits.connections && neighbours.length < limits.connectionsPerAddress
      },
    }
  }

  /** The one way in, so that channels of every kind count against the same limits. */
  accept(channel: HostChannel, info: ConnectionInfo): void {
    const { party, limits, shared } = this
    const log = (line: string): void => this.ports.log(`${info.address} ${line}`)
    this.makeRoomAt(info.address)
    const connection = new ChannelConnection(channel, info, {
      party,
      limits,
      shared,
      log,
      clock: this.ports.clock,
    })
    this.connections.add(connection)
    channel.receive({
      onMessage: (text) => connection.receive(text),
      onClose: () => {
        this.connections.delete(connection)
        connection.depart()
      },
    })
  }

  /** Only a hello shows whether someone has a place, so those who have yet to say it are counted apart, and the oldest makes way. */
  private makeRoomAt(address: string): void {
    const unknown = [...this.connections].filter(({ isAdmitted }) => !isAdmitted)
    const neighbours = unknown.filter((other) => other.address === address)
    const isFull = unknown.length >= this.limits.connections
    const oldest =
      neighbours.length >= this.limits.connectionsPerAddress ? neighbours[0] : isFull && unknown[0]
    if (!oldest) return
    this.connections.delete(oldest)
    oldest.dismiss('tooManyConnections')
  }
}
