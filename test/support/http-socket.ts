import { EventEmitter, once } from 'node:events'
import { WebSocket } from 'ws'
import { SEND_PATH } from '@protocol/http-channel'
import { openHttpChannel } from '@renderer/session/channels'

/** The page's own channel over HTTP, with the handles by which the tests mistreat a WebSocket. */
export class HttpSocket extends EventEmitter {
  readyState = WebSocket.CONNECTING
  private isPaused = false
  private isCut = false
  private posts = 0

  /** One in every `repeatEvery` messages is posted twice, as by a browser that lost the reply. */
  constructor(address, { repeatEvery = Infinity } = {}) {
    super()
    this.channel = openHttpChannel(address, async (url, options) => {
      if (this.isCut) throw new Error('The line is cut.')
      if (url.endsWith(SEND_PATH)) {
        if (++this.posts % repeatEvery === 0) await fetch(url, options)
        return fetch(url, options)
      }
      const response = await fetch(url, options)
      this.reader = response.body.getReader()
      return { status: response.status, body: { getReader: () => ({ read: () => this.read() }) } }
    })
    this.channel.receive({
      onOpen: () => {
        this.readyState = WebSocket.OPEN
        this.emit('open')
      },
      onMessage: (text) => this.emit('message', text),
      onClose: () => {
        this.readyState = WebSocket.CLOSED
        this.emit('close', 'closed')
      },
    })
  }

  send(text) {
    this.channel.send(text)
  }

  close() {
    this.channel.close()
  }

  /** A message that is on its way may or may not arrive. */
  terminate() {
    this.isCut = true
    this.reader.cancel().catch(() => {})
    this.resume()
  }

  pause() {
    this.isPaused = true
  }

  resume() {
    this.isPaused = false
    this.emit('resume')
  }

  private async read() {
    const chunk = await this.reader.read()
    if (this.isPaused) await once(this, 'resume')
    return chunk
  }
}
