import { randomBytes } from 'node:crypto'
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import type { HostChannel } from '@core/host/shared/channel'
import { LONGEST_LABEL, OPEN_PATH, readLabel, SEND_PATH } from '@protocol/http-channel'
import { HttpChannel } from './http-channel'
import { refuse } from './pages'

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
