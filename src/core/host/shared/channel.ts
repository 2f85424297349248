import type { Farewell } from './messages'

/** How long a channel that is closing may take over what it still has to deliver. */
export const CLOSING_MS = 1000

/** Whoever is at this end of a channel. None of these is ever called from inside `send` or `close`. */
export interface Receiver {
  /** At the client's end, the host has taken the channel. */
  onOpen?(): void
  /** Null stands for a message that is not text. */
  onMessage(text: string | null): void
  /** Comes once and last, whichever end closed the channel, and also if it never opened. */
  onClose(): void
}

/** Carries whole messages, in order, between a client and a host. It may be a WebSocket, plain HTTP, or within a page. */
export interface Channel {
  /** May be called at once: a channel that is still opening keeps the message until it can go. */
  send(text: string): void
  /** Called once, as soon as the channel is made. */
  receive(receiver: Receiver): void
  /** What has been sent is still delivered. `fault` is why a client is being turned away. */
  close(fault?: Farewell): void
}

/** The host's end, which has to guard itself against the other. */
export interface HostChannel extends Channel {
  /** False from the moment that either end begins to close it. */
  readonly isOpen: boolean
  /** Its messages are encrypted. */
  readonly isSealed?: boolean
  /** Bytes that have been sent and are still waiting to go. */
  readonly backlog: number
  /** Closes at once, and throws the backlog away. */
  cut(): void
}

/** How a client begins a channel to the table at `host:port`. */
export type OpenChannel = (address: string) => Channel
