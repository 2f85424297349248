import { WebSocket } from 'ws'
import type { Clock } from '@core/base/clock'
import { parseJson } from '@core/base/faults'
import { FILE_LIMITS } from '@core/base/file-limits'
import { must, ok, type Result } from '@core/base/result'
import type { Channel } from '@core/host/shared/channel'
import { DEFAULT_PORT } from '@core/host/shared/messages'
import type { SavedTable } from '@core/library/saved-table'
import { takenOver } from '@core/party/backup'
import { SILENCE_MS } from '@core/table/shared/timing'
import type { GuestPlace, StandbyStatus } from '@protocol/desktop/backup'
import type { OpenFault } from '@protocol/desktop/calls'
import {
  type FromBackup,
  isSave,
  MIRROR_PATH,
  MOST_BACKUP_ADDRESSES,
  toBackupSchema,
} from '@protocol/mirroring'
import { sealedChannel } from '@protocol/sealing'
import { addressesOf } from '@main/lan/interfaces'
import { newKeyPair } from '@main/lan/keys'
import { socketChannel } from '@main/lan/socket-channel'
import type { Copy } from './copy'
import { type Reservation, reserve } from './reservation'

const REDIAL_MS = 1000
/** Room for the largest save, once it has been sealed. */
const MOST_FRAME_BYTES = 1.5 * FILE_LIMITS.bytes
/** A copy is checked and written this long after it came. Until then the host's disk has it, and this memory. */
export const KEEP_MS = 1000

export interface StandbyPorts {
  /** The address to listen on. */
  host: string
  clock: Clock
  /** Opens the table on this computer, at the save's port. */
  open(saved: SavedTable): Promise<Result<unknown, OpenFault>>
  /** Null once it is the backup no more. */
  onStatus(status: StandbyStatus | null): void
  log(line: string): void
}

/** The backup's side: it takes copies for as long as it can reach the host, and can open the table from the last. */
export class Standby {
  private socket: WebSocket | null = null
  private reservation: Reservation | null = null
  private port: number
  private status: StandbyStatus | null = null
  private isEnded = false
  private taking: Promise<Result<boolean, OpenFault>> | null = null
  private cancelWait = (): void => {}
  private cancelKeeping: (() => void) | null = null

  constructor(
    private place: GuestPlace,
    private readonly copy: Copy,
    private readonly ports: StandbyPorts,
    port = DEFAULT_PORT,
  ) {
    this.port = copy.saved?.port ?? port
  }

  async start(): Promise<Result<null, OpenFault>> {
    const reserved = await reserve(this.ports.host, this.port)
    if (!reserved.ok) return reserved
    this.reservation = reserved.value
    this.port = reserved.value.port
    if (this.isEnded) await this.release()
    else this.dial()
    return ok(null)
  }

  /** The host has been found at another address, or has a new key. */
  redirect(place: GuestPlace): void {
    const hasMoved = place.address !== this.place.address
    this.place = place
    if (hasMoved && this.reservation) this.dial()
  }

  /** For a person to decide, since a host that has gone and a network that has gone look alike. */
  takeOver(): Promise<Result<boolean, OpenFault>> {
    return this.taking ?? (this.status === 'hostLost' ? this.open(false) : Promise.resolve(ok(false)))
  }

  async end({ discarding = false } = {}): Promise<void> {
    if (this.isEnded) return
    this.isEnded = true
    this.hangUp()
    if (discarding) this.copy.discard()
    this.report(null)
    await this.release()
  }

  private dial(): void {
    this.hangUp()
    const { address, table, token, key } = this.place
    const socket = (this.socket = new WebSocket(`ws://${address}${MIRROR_PATH}`, {
      maxPayload: MOST_FRAME_BYTES,
    }))
    const plain = socketChannel(
      socket,
      (line) => this.status !== 'hostLost' && this.ports.log(`backing up, ${line}`),
    )
    const channel = sealedChannel(plain, { newKeyPair, keyFor: () => key })
    const addresses = addressesOf(this.ports.host).slice(0, MOST_BACKUP_ADDRESSES)
    socket.on('open', () =>
      channel.receive({
        onOpen: () => say(channel, { type: 'mirror', table, token, port: this.port, addresses }),
        onMessage: (text) => socket === this.socket && this.hear(channel, text ?? ''),
        onClose() {},
      }),
    )
    socket.on('close', () => socket === this.socket && this.lose())
    this.cancelWait = this.ports.clock.after(SILENCE_MS, () => this.lose())
  }

  private hear(channel: Channel, text: string): void {
    const { clock } = this.ports
    this.cancelWait()
    this.cancelWait = clock.after(SILENCE_MS, () => this.lose())
    if (isSave(text)) {
      this.copy.receive(text)
      // The first is checked before its receipt, so that a backup that cannot read this table never passes for one.
      if (this.status === 'mirroring')
        this.cancelKeeping ??= clock.after(KEEP_MS, () => this.keep() || this.refuse())
      else if (!this.keep()) return this.refuse()
      say(channel, { type: 'have' })
      return this.report('mirroring')
    }
    const message = toBackupSchema.safeParse(parseJson(text)).data
    if (message?.type === 'ping') say(channel, { type: 'have' })
    if (message?.type === 'dismissed') void this.end({ discarding: true })
    if (message?.type === 'takeOver') void this.accede(channel, message.leaving)
  }

  private async accede(channel: Channel, isLeaving: boolean): Promise<void> {
    if (!this.keep() || !this.copy.saved) return this.refuse()
    // The line stays open for the answer, and nothing more is heard on it.
    this.socket = null
    if ((await this.open(isLeaving)).ok) say(channel, { type: 'taken' })
    channel.close()
  }

  private open(isLeaving: boolean): Promise<Result<boolean, OpenFault>> {
    const open = async (): Promise<Result<boolean, OpenFault>> => {
      this.hangUp()
      const saved = must(this.copy.saved)
      await this.release()
      const state = takenOver(saved.state, { address: this.place.address, isLeaving })
      const opened = await this.ports.open({ state, port: this.port, ownerToken: this.place.token })
      this.ports.log(opened.ok ? 'took the table over' : `could not take over: ${opened.error.code}`)
      await (opened.ok ? this.end({ discarding: true }) : this.start())
      return opened.ok ? ok(true) : opened
    }
    return (this.taking = open().finally(() => (this.taking = null)))
  }

  private keep(): boolean {
    this.cancelKeeping?.()
    this.cancelKeeping = null
    const isKept = this.copy.keep(this.port)
    // Without the cause, which may quote a card or a token.
    if (!isKept) this.ports.log('refused a copy that did not pass its checks')
    return isKept
  }

  private refuse(): void {
    this.lose('unreadable')
  }

  private lose(status: StandbyStatus = 'hostLost'): void {
    this.hangUp()
    this.report(status === 'hostLost' && !this.copy.saved ? 'noCopy' : status)
    this.cancelWait = this.ports.clock.after(status === 'hostLost' ? REDIAL_MS : SILENCE_MS, () =>
      this.dial(),
    )
  }

  private hangUp(): void {
    this.cancelWait()
    this.keep()
    this.socket?.terminate()
    this.socket = null
  }

  private async release(): Promise<void> {
    const { reservation } = this
    this.reservation = null
    await reservation?.release()
  }

  private report(status: StandbyStatus | null): void {
    if (status === this.status && status !== null) return
    this.ports.onStatus((this.status = status))
  }
}

function say(channel: Channel, message: FromBackup): void {
  channel.send(JSON.stringify(message))
}
