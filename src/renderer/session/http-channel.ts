import { type Channel, CLOSING_MS, type Receiver } from '@core/host/shared/channel'
import { labelOf, OPEN_PATH, SEND_PATH, textIn } from '@protocol/http-channel'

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
