import { WebSocket } from 'ws'
import { PROTOCOL_VERSION } from '@protocol/messages'
import { HttpSocket } from './http-socket'

/** A guest on a real socket, or `over` HTTP. */
export class Client {
  inbox = []
  /** The latest view of the table. */
  view = null
  token = null
  closeCode = null
  answersPings = true
  private requests = 0
  private readonly waiting = new Set()

  constructor(address, { over = 'ws', canHost, ...options } = {}) {
    this.socket =
      over === 'http' ? new HttpSocket(address, options) : new WebSocket(`ws://${address}/ws`, options)
    this.socket.on('error', (error) => (this.error = error))
    this.socket.on('open', () => this.wake())
    this.socket.on('close', (code) => {
      this.closeCode = code
      this.wake()
    })
    this.socket.on('message', (data) => {
      const message = JSON.parse(data)
      this.inbox.push(message)
      this.view = message.table ?? this.view
      this.token = message.token ?? this.token
      if (message.type === 'ping' && this.answersPings) this.send({ type: 'pong' })
      this.wake()
    })
  }

  static async open(address, options) {
    const client = new Client(address, options)
    await client.until(() => client.socket.readyState === WebSocket.OPEN || client.inbox.length > 0)
    return client
  }

  static async greet(address, token = null, options) {
    const { canHost } = options ?? {}
    const client = await Client.open(address, options)
    client.send({ type: 'hello', protocol: PROTOCOL_VERSION, token, canHost })
    await client.until(() => client.view)
    return client
  }

  static async join(address, name, over) {
    const client = await Client.greet(address, null, { over })
    const refusal = await client.ask({ type: 'join', name })
    if (refusal) throw new Error(`${name} was refused: ${refusal}`)
    return client
  }

  send(message) {
    this.socket.send(JSON.stringify(message))
  }

  /** Sends anything at all, and resolves with the next answer. */
  answerTo(data) {
    const from = this.inbox.length
    this.socket.send(data)
    return this.until(() => this.inbox.slice(from).find((message) => message.type === 'answer'))
  }

  /** Resolves with the refusal, or null. */
  async ask(request) {
    const [id, from] = [++this.requests, this.inbox.length]
    this.send({ id, ...request })
    return (await this.until(() => this.inbox.slice(from).find((message) => message.id === id))).refusal
  }

  closed() {
    return this.until(() => this.closeCode)
  }

  /** Resolves with the first truthy `check()`, and rejects if the socket closes before that. */
  until(check) {
    return new Promise((resolve, reject) => {
      const look = () => {
        const found = check()
        if (found) resolve(found)
        else if (this.closeCode) reject(this.error ?? new Error(`Closed with ${this.closeCode}`))
        else return
        this.waiting.delete(look)
      }
      this.waiting.add(look)
      look()
    })
  }

  private wake() {
    for (const look of this.waiting) look()
  }
}
