import { WebSocket } from 'ws'
import { restored } from '@core/host/shared/changes'
import { PROTOCOL_VERSION } from '@core/host/shared/messages'
import { sealedChannel } from '@protocol/sealing'
import { newKeyPair } from '@renderer/session/channels'
import { HttpSocket } from './http-socket'

/**
 * A guest on a real socket, or `over` HTTP. It speaks plain JSON as a script does, unless it is `sealed` as a page is,
 * perhaps to a `key`. With `from`, such as 127.0.0.2, its socket stands for another device.
 */
export class Client {
  inbox = []
  /** The latest view of the table. */
  view = null
  token = null
  closeCode = null
  answersPings = true
  private isOpen = false
  private requests = 0
  private readonly waiting = new Set()

  constructor(address, { over = 'ws', sealed, key, from, ...options } = {}) {
    const socket = (this.socket =
      over === 'http'
        ? new HttpSocket(address, options)
        : new WebSocket(`ws://${address}/ws`, { localAddress: from, ...options }))
    const plain = {
      send: (text) => socket.send(text),
      close: () => socket.close(),
      receive: (receiver) => (this.receiver = receiver).onOpen?.(),
    }
    this.channel = sealed ? sealedChannel(plain, { newKeyPair, keyFor: () => key }) : plain
    socket.on('error', (error) => (this.error = error))
    socket.on('open', () =>
      this.channel.receive({
        onOpen: () => {
          this.isOpen = true
          this.wake()
        },
        onMessage: (text) => this.hear(JSON.parse(text)),
      }),
    )
    socket.on('close', (code) => {
      this.closeCode = code
      this.wake()
    })
    socket.on('message', (data) => this.receiver.onMessage(data.toString()))
  }

  static async open(address, options) {
    const client = new Client(address, options)
    await client.until(() => client.isOpen || client.inbox.length > 0)
    return client
  }

  /** Says hello, and resolves once that has been answered in either way. */
  static async knock(
    address,
    token = null,
    { canHost, code, secondTab, overview, changes, ...options } = {},
  ) {
    const client = await Client.open(address, options)
    client.send({
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      token,
      code,
      secondTab,
      canHost,
      overview,
      changes,
    })
    await client.until(() => client.view ?? client.bye)
    return client
  }

  static async greet(address, token, options) {
    const client = await Client.knock(address, token, options)
    if (!client.view) throw new Error(`The host said bye: ${client.bye.reason}`)
    return client
  }

  static async join(address, name, options) {
    const client = await Client.greet(address, null, options)
    const refusal = await client.ask({ type: 'join', name })
    if (refusal) throw new Error(`${name} was refused: ${refusal}`)
    return client
  }

  get bye() {
    return this.inbox.find(({ type }) => type === 'bye')
  }

  send(message) {
    this.channel.send(JSON.stringify(message))
  }

  private hear(sent) {
    const message = sent.type === 'change' ? restored(this.view, sent) : sent
    this.inbox.push(message)
    this.view = message.table ?? this.view
    this.token = message.token ?? this.token
    if (message.type === 'ping' && this.answersPings) this.send({ type: 'pong' })
    this.wake()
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
