import { isUtf8 } from 'node:buffer'
import { randomBytes } from 'node:crypto'
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { CLOSING_MS, type HostChannel, type Receiver } from '@core/host/shared/channel'
import { eventOf, LONGEST_LABEL, OPEN_PATH, readLabel, SEND_PATH } from '@protocol/http-channel'
import { refuse } from './pages'
import { sharedBytes } from './shared-bytes'

/** A browser may hold back the start of a response until it has seen this much. */
const PADDING = `:${' '.repeat(1024)}\n`

const bytesOf = sharedBytes(eventOf)

/** The host's end of a channel over HTTP: one response that stays open, and the requests that name its key. */
class HttpChannel implements HostChannel {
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

export interface RoutePorts {
  messageBytes: number
  mayEnter(request: IncomingMessage): boolean
  accept(request: IncomingMessage, open: (log: (line: string) => void) => HostChannel): void
}

/** Only POST, since a browser names the origin of every one, as it does a socket's. */
export const isForChannel = ({ method, url }: IncomingMessage): boolean =>
  method === 'POST' && (url === OPEN_PATH || url === SEND_PATH)

/** Gives the whole body, or what has come of it as soon as that is more than `most` bytes. */
function readBody(request: IncomingMessage, most: number, use: (body: Buffer) => void): void {
  const chunks: Buffer[] = []
  let length = 0
  function finish(): void {
    request.off('data', add).off('end', finish)
    use(Buffer.concat(chunks))
  }
  function add(chunk: Buffer): void {
    chunks.push(chunk)
    length += chunk.length
    if (length > most) finish()
  }
  request.on('data', add).on('end', finish)
}

/** Opens channels over HTTP, and hands each the messages that carry its key. */
export function channelRoutes({ messageBytes, mayEnter, accept }: RoutePorts): RequestListener {
  const channels = new Map<string, HttpChannel>()

  function open(request: IncomingMessage, response: ServerResponse): void {
    const stream = response.socket
    // Pipelined behind another response, this one might never have its turn.
    if (!stream) return void request.socket.destroy()
    const key = randomBytes(24).toString('base64url')
    stream.once('close', () => channels.delete(key))
    accept(request, (log) => {
      const channel = new HttpChannel(key, response, stream, log)
      channels.set(key, channel)
      return channel
    })
  }

  function deliver(body: Buffer): number {
    const label = readLabel(body.toString('latin1', 0, LONGEST_LABEL))
    if (!label) return 400
    const channel = channels.get(label.key)
    if (!channel?.isOpen) return 410
    const message = body.subarray(label.length)
    if (message.length <= messageBytes) return channel.take(label.number, message) ? 204 : 400
    channel.drop('a message that is too long')
    return 413
  }

  return (request, response) => {
    if (!mayEnter(request)) return refuse(response, 403, 'Only this table’s own page may connect.')
    // The app's page is of another origin.
    if (request.headers.origin) response.setHeader('Access-Control-Allow-Origin', request.headers.origin)
    response.setHeader('Cache-Control', 'no-store')
    if (request.url === OPEN_PATH) return open(request, response)
    readBody(request, LONGEST_LABEL + messageBytes, (body) => {
      const status = deliver(body)
      response.writeHead(status, status === 204 ? {} : { Connection: 'close' }).end()
    })
  }
}
