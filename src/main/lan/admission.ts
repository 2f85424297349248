import {
  type ConnectionInfo,
  ChannelConnection,
  type ConnectionPorts,
  type Crowd,
} from '@core/host/connection'
import type { HostChannel } from '@core/host/shared/channel'
import { Ration } from '@core/party/ration'
import { SealableChannel } from './sealable-channel'

/**
 * The one way in to a table, so that channels of every kind count against the same limits. Only a hello shows whether
 * someone has a place, so those who have yet to say it are counted apart, and the oldest of them makes way.
 */
export function admission(ports: ConnectionPorts): (channel: HostChannel, info: ConnectionInfo) => void {
  const { limits, log, table } = ports
  const connections = new Set<ChannelConnection>()
  const from = (address: string, among: ChannelConnection[]): ChannelConnection[] =>
    among.filter((other) => other.address === address)

  const crowd: Crowd = {
    messages: new Ration({ burst: limits.addressBurst, perSecond: limits.addressPerSecond }),
    hasRoomAt(address) {
      const admitted = [...connections].filter(({ isAdmitted }) => isAdmitted)
      return (
        admitted.length < limits.connections && from(address, admitted).length < limits.connectionsPerAddress
      )
    },
  }

  return (plain, info) => {
    const { address } = info
    const unknown = [...connections].filter(({ isAdmitted }) => !isAdmitted)
    const neighbours = from(address, unknown)
    const isFull = unknown.length >= limits.connections
    const oldest = neighbours.length >= limits.connectionsPerAddress ? neighbours[0] : isFull && unknown[0]
    if (oldest) {
      connections.delete(oldest)
      oldest.dismiss('tooManyConnections')
    }

    const channel = new SealableChannel(plain, () => table.state)
    const connection = new ChannelConnection(channel, info, crowd, {
      ...ports,
      log: (line) => log(`${address} ${line}`),
    })
    connections.add(connection)
    channel.receive({
      onMessage: (text) => connection.receive(text),
      onClose() {
        connections.delete(connection)
        connection.depart()
      },
    })
  }
}
