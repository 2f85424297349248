import type { Clock } from '@core/base/clock'
import { PING_MS } from '@core/host/shared/messages'
import { SILENCE_MS } from '@core/table/shared/timing'
import type { ToBackup } from '@protocol/mirroring'

/** The longest that anyone waits for the backup. On a LAN it answers in a few milliseconds. */
export const HOLD_MS = 250

/** Keeps all that the table says, in its order, until the backup has the copy that was the latest when it was said. */
class Gate {
  private readonly queued: { copy: number; since: number; deliver(): void }[] = []
  private awaited = 0
  private arrived = 0
  private cancelWait = (): void => {}

  constructor(
    private readonly clock: Clock,
    private readonly onOverdue: () => void,
  ) {}

  pass(deliver: () => void): void {
    if (this.arrived >= this.awaited && this.queued.length === 0) return deliver()
    if (this.queued.push({ copy: this.awaited, since: this.clock.now(), deliver }) === 1) this.wait()
  }

  /** Copies are numbered upwards. */
  closeUntil(copy: number): void {
    this.awaited = copy
  }

  openUpTo(copy = this.awaited): void {
    this.arrived = Math.max(this.arrived, copy)
    while (this.queued[0] && this.queued[0].copy <= this.arrived) this.queued.shift()?.deliver()
    this.wait()
  }

  private wait(): void {
    this.cancelWait()
    const [first] = this.queued
    if (!first) return
    this.cancelWait = this.clock.after(Math.max(0, first.since + HOLD_MS - this.clock.now()), this.onOverdue)
  }
}

/** Well inside the hold, so that a backup on the edge of it stays behind and does not stall every other move. */
const PROMPT_MS = HOLD_MS / 2

/** The host's end of its connection to the backup. */
export interface BackupLine {
  say(message: ToBackup): void
  sendSave(save: string): void
  close(): void
  cut(): void
}

export interface FeedPorts {
  clock: Clock
  /** The table's save as it now is. */
  copy(): string
  /** It has come into step or fallen behind. */
  onStep(): void
  /** It has all that there is, for the moment. */
  onLevel(): void
}

/**
 * One connection's worth of copies. In step, each goes at once and the table's words wait for its receipt.
 * Behind, nothing waits, and only the latest goes, whenever the one before has arrived. Only a copy that arrives
 * promptly ends that, since a thin line is quick with a ping and would then hold up every move.
 */
export class Feed {
  readonly gate: Gate
  isInStep = false
  /** When each message went that has no receipt yet. */
  private readonly underWay: number[] = []
  private receipts = 0
  private isOwed = false
  /** One slow copy may be a hiccup, so another follows at once. After that it is the next change's turn, or beat's. */
  private hasSecondTry = true
  private silentBeats = 0
  private cancelBeat = (): void => {}

  constructor(
    private readonly line: BackupLine,
    private readonly ports: FeedPorts,
  ) {
    this.gate = new Gate(ports.clock, () => this.fallBehind())
    this.probe()
    this.beat()
  }

  /** Called while the table is settling, so it must not set off another change. */
  carry(copy: () => string): void {
    this.isOwed = !this.isInStep && this.underWay.length > 0
    if (!this.isOwed) this.dispatch(copy())
    if (this.isInStep) this.gate.closeUntil(this.receipts + this.underWay.length)
  }

  /** Asks for a receipt, unless one is due anyway. */
  probe(): void {
    if (this.underWay.length > 0) return
    this.dispatch(this.isInStep ? null : this.ports.copy())
    this.isOwed = false
  }

  takeReceipt(): void {
    const sentAt = this.underWay.shift()
    if (sentAt === undefined) return
    this.silentBeats = 0
    this.gate.openUpTo(++this.receipts)
    if (this.underWay.length > 0) return
    if (!this.isOwed) this.ports.onLevel()
    if (this.isInStep) return
    if (this.ports.clock.now() - sentAt <= PROMPT_MS) return this.comeIntoStep()
    if (this.isOwed || this.hasSecondTry) this.probe()
    this.hasSecondTry = false
  }

  stop(): void {
    this.cancelBeat()
    this.gate.openUpTo()
  }

  private comeIntoStep(): void {
    this.isInStep = this.hasSecondTry = true
    // The word that it is in step waits for this copy like any other.
    if (this.isOwed) this.carry(this.ports.copy)
    this.ports.onStep()
  }

  private fallBehind(): void {
    this.isInStep = false
    this.gate.openUpTo()
    this.ports.onStep()
  }

  /** With no save, it sends a ping. */
  private dispatch(save: string | null): void {
    this.underWay.push(this.ports.clock.now())
    if (save === null) this.line.say({ type: 'ping' })
    else this.line.sendSave(save)
  }

  private beat(): void {
    const { clock } = this.ports
    this.cancelBeat = clock.after(PING_MS, () => {
      if (this.silentBeats++ * PING_MS >= SILENCE_MS) return this.line.cut()
      const [oldest = Infinity] = this.underWay
      if (this.isInStep && clock.now() - oldest > HOLD_MS) this.fallBehind()
      this.probe()
      this.beat()
    })
  }
}
