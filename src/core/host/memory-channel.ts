import type { Host } from './host'
import type { Channel, HostChannel, Receiver } from './shared/channel'

/** One end of a channel whose other end is in the same program. */
class MemoryChannel implements HostChannel {
  readonly backlog = 0
  isOpen = true
  other: MemoryChannel = this
  private receiver: Receiver | undefined

  send(text: string): void {
    if (this.isOpen) this.other.later((receiver) => receiver.onMessage(text))
  }

  receive(receiver: Receiver): void {
    this.receiver = receiver
    this.later(() => receiver.onOpen?.())
  }

  close(): void {
    if (!this.isOpen) return
    for (const end of [this, this.other]) {
      end.isOpen = false
      end.later((receiver) => receiver.onClose())
    }
  }

  cut(): void {
    this.close()
  }

  /** A receiver is never called from inside `send` or `close`. */
  private later(tell: (receiver: Receiver) => void): void {
    void Promise.resolve().then(() => this.receiver && tell(this.receiver))
  }
}

/** Connects to a host that runs in this very program, and gives the client's end of the channel. */
export function connectInMemory(host: Host): Channel {
  const [clientEnd, hostEnd] = [new MemoryChannel(), new MemoryChannel()]
  clientEnd.other = hostEnd
  hostEnd.other = clientEnd
  host.accept(hostEnd, { address: 'memory', isLocal: true, hasOrigin: false, page: '' })
  return clientEnd
}
