import type { Channel, OpenChannel, Receiver } from '@core/host/shared/channel'

/** On a LAN, a channel that is going to work has answered long before this. */
export const PATIENCE_MS = 2000

/**
 * Opens channels of the usual kind, and of the spare kind when that is missing, refused or silent. A slow one is given
 * up only once the other has opened, since the other may never open. Whatever was sent before the host's first word
 * is sent again on the other, so it must be harmless to say twice.
 */
export function eitherChannel(usual: OpenChannel, spare: OpenChannel): OpenChannel {
  let kinds = { first: usual, second: spare }

  return (address) => {
    const { first, second } = kinds
    const live = new Set<Channel>()
    const unanswered: string[] = []
    let inUse: Channel | null = null
    /** There will be no change of channel any more. */
    let isSettled = false
    let hasTriedBoth = false
    let patience: ReturnType<typeof setTimeout> | undefined

    function settleOn(channel: Channel | null): void {
      isSettled = true
      inUse = channel
      clearTimeout(patience)
      for (const other of live) {
        if (other === channel) continue
        live.delete(other)
        other.close()
      }
    }

    function changeTo(channel: Channel): void {
      // A kind that hangs would cost the same wait at every reconnection.
      if (live.size > 1) kinds = { first: second, second: first }
      settleOn(channel)
      for (const text of unanswered) channel.send(text)
    }

    function begin(open: OpenChannel, receiver: Receiver): Channel | null {
      let channel: Channel
      try {
        channel = open(address)
      } catch {
        return null
      }
      live.add(channel)
      channel.receive({
        onOpen: () => !isSettled && channel !== inUse && changeTo(channel),
        onMessage(text) {
          if (channel !== inUse) return
          if (!isSettled) settleOn(channel)
          receiver.onMessage(text)
        },
        onClose: () => live.delete(channel) && carryOn(receiver),
      })
      return channel
    }

    function carryOn(receiver: Receiver): void {
      clearTimeout(patience)
      if (!isSettled && !hasTriedBoth) {
        hasTriedBoth = true
        begin(second, receiver)
      }
      if (live.size === 0) receiver.onClose()
    }

    return {
      send(text) {
        if (!isSettled) unanswered.push(text)
        if (inUse && live.has(inUse)) inUse.send(text)
      },
      receive(receiver) {
        inUse = begin(first, receiver)
        patience = setTimeout(() => carryOn(receiver), inUse ? PATIENCE_MS : 0)
      },
      close() {
        isSettled = true
        if (live.size > 0) clearTimeout(patience)
        for (const channel of live) channel.close()
      },
    }
  }
}
