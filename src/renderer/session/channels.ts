// The page's ways of reaching a table: a WebSocket, or plain HTTP where that fails.
import { x25519 } from '@noble/curves/ed25519.js'
import { type Channel, CLOSING_MS, type OpenChannel, type Receiver } from '@core/host/shared/channel'
import { labelOf, OPEN_PATH, SEND_PATH, textIn } from '@protocol/http-channel'
import type { KeyPair } from '@protocol/noise'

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

/** The client's end of a WebSocket to the table at `address`. */
export function openWebSocket(address: string): Channel {
  const socket = new WebSocket(`ws://${address}/ws`)
  return {
    send(text) {
      if (socket.readyState !== WebSocket.CONNECTING) socket.send(text)
      else socket.addEventListener('open', () => socket.send(text))
    },
    receive(receiver) {
      socket.onopen = () => receiver.onOpen?.()
      socket.onmessage = ({ data }) => receiver.onMessage(typeof data === 'string' ? data : null)
      socket.onclose = () => receiver.onClose()
    },
    close: () => socket.close(),
  }
}

/** The client's end of a channel over plain HTTP to the table at `address`. */
export function openHttpChannel(address: string, request: typeof fetch = fetch): Channel {
  const aborter = new AbortController()
  const post = (path: string, body?: string): Promise<Response> =>
    request(`http://${address}${path}`, { method: 'POST', body, signal: aborter.signal })
  /** The first of these may be on its way. Only one is at a time, which keeps them in order. */
  const outbox: string[] = []
  let key: string | null = null
  let sent = 0
  let isClosing = false
  let deadline: ReturnType<typeof setTimeout> | undefined

  function windDown(): void {
    isClosing = true
    deadline ??= setTimeout(() => aborter.abort(), CLOSING_MS)
  }

  async function flush(to: string): Promise<void> {
    while (outbox.length > 0) {
      const reply = await post(SEND_PATH, labelOf(to, ++sent) + outbox[0]).catch(() => null)
      // Not closed at once: the host's reason, such as `replaced`, may still be on its way down.
      if (reply?.status !== 204) return windDown()
      outbox.shift()
    }
    if (isClosing) aborter.abort()
  }

  function hear(text: string, receiver: Receiver): void {
    if (key !== null) return receiver.onMessage(text)
    key = text
    if (outbox.length > 0) void flush(key)
    receiver.onOpen?.()
  }

  async function listen(receiver: Receiver): Promise<void> {
    const response = await post(OPEN_PATH).catch(() => null)
    const reader = response?.status === 200 ? response.body?.getReader() : undefined
    const decoder = new TextDecoder()
    let unfinished = ''
    for (;;) {
      const chunk = await reader?.read().catch(() => null)
      if (!chunk || chunk.done) return
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n')
      unfinished = lines.pop() ?? ''
      for (const text of lines.map(textIn)) if (text !== null) hear(text, receiver)
    }
  }

  return {
    send(text) {
      if (isClosing) return
      if (outbox.push(text) === 1 && key !== null) void flush(key)
    },
    receive(receiver) {
      void listen(receiver).finally(() => {
        isClosing = true
        clearTimeout(deadline)
        aborter.abort()
        receiver.onClose()
      })
    },
    close() {
      // A hello that went out now could take the seat from the channel that follows this one.
      if (key === null || outbox.length === 0) aborter.abort()
      if (aborter.signal.aborted) isClosing = true
      else windDown()
    },
  }
}

/** The key pair that seals a channel. It is made in script, since a page on a LAN address has no `crypto.subtle`. */
export function newKeyPair(secretKey: Uint8Array = x25519.utils.randomSecretKey()): KeyPair {
  return {
    // `getPublicKey` first builds tables, which would cost a phone more than its one key saves.
    publicKey: x25519.scalarMult(secretKey, x25519.GuBytes),
    sharedSecret: (other) => x25519.getSharedSecret(secretKey, other),
  }
}
