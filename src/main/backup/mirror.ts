import type { WebSocket } from 'ws'
import type { Clock } from '@core/base/clock'
import { parseJson } from '@core/base/faults'
import { mayMirror, withBackup } from '@core/party/backup'
import { deviceIdOf } from '@core/party/guest-list'
import type { Party } from '@core/party/party'
import type { Backup } from '@core/party/ports'
import type { BackupStatus } from '@core/party/shared/view'
import type { PartyState } from '@core/party/state'
import { type FromBackup, fromBackupSchema } from '@protocol/mirroring'
import { unmapped, withPort } from '@main/lan/interfaces'
import { SealableChannel } from '@main/lan/sealable-channel'
import { socketChannel } from '@main/lan/socket-channel'
import { type BackupLine, Feed } from './feed'

/** How long the table stands still for a hand-over before it carries on where it is. */
export const HAND_OVER_MS = 8000

export interface MirrorPorts {
  clock: Clock
  helloMs: number
  party: Party
  copyOf(state: PartyState): string
  newSeal(): string
  /** The backup has opened the table, which must now close here. */
  onTaken(address: string, isLeaving: boolean): void
  log(line: string): void
}

interface Handing {
  /** The owner is not staying. */
  leaving: boolean
  isAsked: boolean
  listeners: ((isTaken: boolean) => void)[]
  cancelWait(): void
}

/** The host's side of having a backup: who is let in for copies, and the hand-over. */
export class Mirror implements Backup {
  private link: { line: BackupLine; device: string; address: string; feed: Feed } | null = null
  private handing: Handing | null = null

  constructor(private readonly ports: MirrorPorts) {
    ports.party.attachBackup(this)
  }

  get isLinked(): boolean {
    return this.link !== null
  }

  get status(): BackupStatus {
    if (this.handing) return 'takingOver'
    return this.link?.feed.isInStep ? 'inStep' : 'behind'
  }

  release(deliver: () => void): void {
    if (this.link) this.link.feed.gate.pass(deliver)
    else deliver()
  }

  onChange(state: PartyState): void {
    if (this.link?.device === state.backup?.device)
      return this.link?.feed.carry(() => this.ports.copyOf(state))
    if (this.link) dismiss(this.link.line)
    this.unlink()
  }

  accept(socket: WebSocket, from: string): void {
    const { clock, helloMs, log } = this.ports
    const plain = socketChannel(socket, (line) => log(`${from} backup ${line}`))
    const channel = new SealableChannel(plain, () => this.ports.party.state)
    const line: BackupLine = {
      say: (message) => channel.send(JSON.stringify(message)),
      sendSave: (save) => (channel.isSealed ? channel.send(save) : socket.send(save, { binary: true })),
      close: () => channel.close(),
      cut: () => channel.cut(),
    }
    const cancelWait = clock.after(helloMs, line.cut)
    channel.receive({
      onMessage: (text) => {
        const message = fromBackupSchema.safeParse(parseJson(text ?? '')).data
        const link = this.link?.line === line ? this.link : null
        if (message?.type === 'mirror' && !link) {
          if (this.greet(line, from, message)) cancelWait()
        } else if (!link) line.close()
        else if (message?.type === 'have') link.feed.takeReceipt()
        else if (message?.type === 'taken' && this.handing?.isAsked) this.endHandOver(link.address)
      },
      onClose: () => {
        cancelWait()
        if (this.link?.line !== line) return
        log(`${from} backup has gone`)
        this.unlink()
        this.ports.party.amend()
      },
    })
  }

  /**
   * Stops the table until the backup has opened it, or gives false and lets it go on. Null if it cannot begin.
   * An owner who quits while one is under way waits for that one.
   */
  handOver(leaving: boolean): Promise<boolean> | null {
    const { link } = this
    if (!link) return null
    const handing = (this.handing ??= {
      leaving,
      isAsked: false,
      listeners: [],
      // Cutting the link withdraws the offer from a backup that has yet to hear it.
      cancelWait: this.ports.clock.after(HAND_OVER_MS, link.line.cut),
    })
    handing.leaving ||= leaving
    const outcome = new Promise<boolean>((resolve) => handing.listeners.push(resolve))
    this.ports.party.amend()
    link.feed.probe()
    return outcome
  }

  beginHandOver(): boolean {
    return this.handOver(false) !== null
  }

  close(): void {
    this.link?.line.close()
    this.unlink()
  }

  private greet(line: BackupLine, from: string, hello: Extract<FromBackup, { type: 'mirror' }>): boolean {
    const { clock, copyOf, log } = this.ports
    const { party } = this.ports
    const device = deviceIdOf(hello.token)
    if (hello.table !== party.state.id || !mayMirror(party.state, device)) {
      log(`${from} turned away: not the backup`)
      // The copy of another table may be all that is left of it.
      if (hello.table === party.state.id) dismiss(line)
      else line.close()
      return false
    }

    if (this.link?.device === device) this.close()
    const addresses = reachableAt(from, hello.addresses).map((host) => withPort(host, hello.port))
    // Everyone is told who the backup is before it is sent anything.
    party.amend((state) => withBackup(state, device, addresses, this.ports.newSeal()))
    const feed = new Feed(line, {
      clock,
      copy: () => copyOf(party.state),
      onStep: () => party.amend(),
      onLevel: () => this.askToTakeOver(line),
    })
    this.link = { line, device, address: addresses[0] ?? '', feed }
    log(`${from} is the backup`)
    return true
  }

  /** Only of a backup that has just answered, since one that is asleep might wake to the offer long after. */
  private askToTakeOver(line: BackupLine): void {
    if (!this.handing || this.handing.isAsked) return
    this.handing.isAsked = true
    line.say({ type: 'takeOver', leaving: this.handing.leaving })
  }

  private endHandOver(takenAt: string | null): void {
    const { handing } = this
    if (!handing) return
    this.handing = null
    handing.cancelWait()
    this.ports.log(takenAt === null ? 'the hand-over failed' : `handed over to ${takenAt}`)
    if (takenAt !== null) this.ports.onTaken(takenAt, handing.leaving)
    for (const tell of handing.listeners) tell(takenAt !== null)
  }

  private unlink(): void {
    this.link?.feed.stop()
    this.link = null
    this.endHandOver(null)
  }
}

function dismiss(line: BackupLine): void {
  line.say({ type: 'dismissed' })
  line.close()
}

/** The address that it came from is known to work, unless it is on this very computer. */
function reachableAt(from: string, own: string[]): string[] {
  const seen = unmapped(from).replace(/%.*/, '')
  const isLocal = seen.startsWith('127.') || seen === '::1'
  return [...new Set(isLocal ? [...own, seen] : [seen, ...own])]
}
