import { fail, ok, type Result } from '@core/base/result'
import { taskQueue } from '@core/base/task-queue'
import { withOwnPlayer } from '@core/party/opening'
import type { Party } from '@core/party/party'
import type { PartyPorts } from '@core/party/ports'
import { type ChallengeKind, policyOf } from '@core/party/shared/policy'
import { isPlaying, type PartyState, people } from '@core/party/state'
import type { Challenges } from './challenges'
import { chooseTable, newTableId, type TableChoice } from './choose-table'
import type { OwnTable, OwnTableKind, TableToOpen } from './shared/own-tables'

export interface RunningTable {
  party: Party
  close(): void | Promise<void>
}

/** A device's own tables, one of each kind. At most one of them runs at a time. The app and a page each say how. */
export abstract class LocalTables<Running extends RunningTable, Fault> {
  protected host: Running | null = null
  protected readonly enqueue = taskQueue()

  constructor(
    protected readonly challenges: Challenges,
    private readonly chance: Pick<PartyPorts, 'random' | 'secrets'>,
  ) {}

  summaries(): Promise<Record<OwnTableKind, OwnTable>> {
    return this.enqueue(async () => ({
      solo: this.summary('solo'),
      hosted: this.summary('hosted'),
      pass: this.summary('pass'),
      daily: this.summary('daily'),
      ladder: this.summary('ladder'),
    }))
  }

  open(wanted: TableToOpen): Promise<Result<Running, Fault | { code: 'notOnOffer' }>> {
    return this.enqueue(async () => {
      const choice = policyOf(wanted).isSet ? this.setChoice(wanted) : wanted
      if (!choice) return fail({ code: 'notOnOffer' })
      // A window that lost its place finds the table still running.
      if (!choice.resume || this.host?.party.state.kind !== choice.kind) await this.stop()
      const started = this.host ? ok(this.host) : await this.start(choice)
      if (!started.ok) return started
      const { player, resume } = wanted
      if (player) started.value.party.amend((state) => withOwnPlayer(state, player, resume, this.chance))
      return started
    })
  }

  close(): Promise<void> {
    return this.enqueue(() => this.stop())
  }

  giveUp(kind: ChallengeKind): Promise<void> {
    return this.enqueue(async () => {
      const state = this.stateOf(kind)
      if (state) this.challenges.count(state)
      if (this.host?.party.state.kind === kind) await this.stop()
    })
  }

  protected abstract readSave(kind: OwnTableKind): PartyState | undefined

  /** Sets `host`. The table is to tell `challenges` of each save. */
  protected abstract start(choice: TableChoice): Promise<Result<Running, Fault>>

  protected async stop(): Promise<void> {
    const { host } = this
    this.host = null
    await host?.close()
  }

  protected stateOf(kind: OwnTableKind): PartyState | undefined {
    // A running table may be ahead of a disk that is failing.
    const running = this.host?.party.state
    const state = running?.kind === kind ? running : this.readSave(kind)
    if (state) this.challenges.observe(state)
    return state
  }

  /** Nothing replaces a set game that is waiting, whatever the window asks. */
  private setChoice({ kind, name, challenge }: TableToOpen): TableChoice | null {
    const state = this.stateOf(kind)
    if (state && this.challenges.isWaiting(state)) return { kind, name, resume: true }
    const set = challenge && this.challenges.tableFor(newTableId(this.chance.random), challenge)
    return set?.kind === kind ? { kind, name, resume: false, set } : null
  }

  private summary(kind: OwnTableKind): OwnTable {
    const saved = this.stateOf(kind)
    const resume = !saved?.challenge || this.challenges.isWaiting(saved)
    const { state, resumed } = chooseTable(saved, { kind, resume, name: '' }, this.chance.random)
    return {
      resumable: resumed,
      unfinished: isPlaying(state),
      games: state.evening.isOver ? 0 : state.evening.games,
      rules: state.rules,
      people: people(state).map((person) => person.name),
      bots: state.seats.flatMap((player) => (player.kind === 'bot' ? player.level : [])),
      challenge: state.challenge,
    }
  }
}
