import { isUtf8 } from 'node:buffer'
import type { ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { CLOSING_MS, type HostChannel, type Receiver } from '@core/host/shared/channel'
import { eventOf } from '@protocol/http-channel'
import { sharedBytes } from './shared-bytes'

/** A browser may hold back the start of a response until it has seen this much. */
const PADDING = `:${' '.repeat(1024)}\n`

const bytesOf = sharedBytes(eventOf)

/** The host's end of a channel over HTTP: one response that stays open, and the requests that name its key. */
export class HttpChannel implements HostChannel {
  private receiver: Receiver | null = null
  private taken = 0

  constructor(
    key: string,
    private readonly response: ServerResponse,
    private readonly stream: Socket,
    private readonly log: (line: string) => void,
  ) {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', Connection: 'close' })
    response.write(PADDING + eventOf(key))
  }

  get isOpen(): boolean {
    return !this.response.writableEnded && this.stream.writable
  }

  get backlog(): number {
    return this.response.writableLength
  }

  send(text: string): void {
    if (this.isOpen) this.response.write(bytesOf(text))
  }

  receive(receiver: Receiver): void {
    this.receiver = receiver
    this.stream.once('close', () => receiver.onClose())
  }

  close(): void {
    if (!this.isOpen) return
    this.response.end()
    setTimeout(() => this.cut(), CLOSING_MS).unref()
  }

  cut(): void {
    this.stream.destroy()
  }

  /** Gives false, and closes, if the message is out of turn or is not text. */
  take(number: number, message: Buffer): boolean {
    // A browser repeats a request unasked when the connection that it had kept turns out to be dead.
    if (number === this.taken && number > 0) return true
    if (number !== this.taken + 1) return this.drop('a message out of order')
    if (!isUtf8(message)) return this.drop('a message that is not UTF-8')
    this.taken = number
    this.receiver?.onMessage(message.toString())
    return true
  }

  drop(why: string): false {
    this.log(`dropped: ${why}`)
    this.close()
    return false
  }
}
