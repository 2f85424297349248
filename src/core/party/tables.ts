import { must } from '@core/base/result'
import { epochOf, isInPlay, type Occupant, type TableSetup, type TableState } from '@core/table/state'
import { Table } from '@core/table/table'
import { afterMove } from './games'
import { announce } from './news'
import type { PartyPorts } from './ports'
import type { Client, Presence } from './presence'
import type { Refusal } from './shared/messages'
import { policyOf } from './shared/policy'
import { isInLobby, type PartyState, playersAt, seatedWith, seatWith } from './state'

/** The party that a set of tables belongs to. */
interface TablesOwner {
  state(): PartyState
  commit(changed: PartyState): void
}

/** Keeps a running `Table` for each of the party's games, and tells each only what it needs to know. */
export class Tables {
  private readonly running = new Map<number, Table>()

  constructor(
    private readonly party: TablesOwner,
    private readonly presence: Presence,
    private readonly ports: PartyPorts,
  ) {}

  of({ gameNumber }: TableState): Table {
    return must(this.running.get(gameNumber))
  }

  /** Opens and closes tables to match the party's state. With `isWaiting`, no bot moves and no timer runs. */
  update(state: PartyState, isWaiting: boolean): void {
    for (const [gameNumber, table] of this.running) {
      if (state.tables.some((kept) => kept.gameNumber === gameNumber)) continue
      table.close()
      this.running.delete(gameNumber)
    }
    for (const table of state.tables) {
      const setup = this.setupOf(state, table, isWaiting)
      if (!this.running.has(table.gameNumber)) this.running.set(table.gameNumber, this.open(table, setup))
      this.of(table).update(table, setup)
    }
  }

  beginThinking(): void {
    for (const table of this.running.values()) table.beginThinking()
  }

  close(): void {
    for (const table of this.running.values()) table.close()
  }

  /** Gives a refusal, or null, and then a `hint` message follows, unless the game or the seat has gone by then. */
  sendHint({ device, connection }: Client): Refusal | null {
    const state = this.party.state()
    if (!state.settings.hints && !seatedWith(state, device)?.assisted) return 'noHints'
    if (isInLobby(state)) return 'noGame'
    const asked = seatWith(state, device)
    if (!asked) return 'notSeated'
    const { table, seat } = asked
    const hint = this.of(table).hintFor(seat)
    void hint?.then((advice) => {
      const now = seatWith(this.party.state(), device)
      const isSameGame = now?.table.gameNumber === table.gameNumber && epochOf(now.table) === epochOf(table)
      if (isSameGame && isInPlay(now.table) && now.seat === seat)
        connection.send({ type: 'hint', game: table.gameNumber, step: table.match.game.step, advice })
    })
    return hint ? null : 'nothingToDecide'
  }

  private open(table: TableState, setup: TableSetup): Table {
    const { party, presence } = this
    const { clock, thinker, stack } = this.ports
    return new Table(table, setup, {
      clock,
      thinker,
      stack,
      onMove(moved, player) {
        const state = afterMove(party.state(), moved)
        if (player === null) return party.commit(state)
        const { name } = must(state.seats.find(({ id }) => id === player))
        party.commit(announce(state, { kind: 'timedOut', player, name, game: moved.gameNumber }))
      },
      onStandIn(player) {
        presence.covered.add(player)
        party.commit(party.state())
      },
    })
  }

  private setupOf(state: PartyState, table: TableState, isWaiting: boolean): TableSetup {
    const { presence } = this
    const { botSpeed, turnSeconds, standIns } = state.settings
    const { hidesPauses, isBrisk, isShared } = policyOf(state)
    const occupants = playersAt(state, table).map((player): Occupant => {
      const isPerson = player.kind === 'person'
      return {
        level: isPerson ? null : player.level,
        isAway: isPerson && !presence.isHere(player),
        hasStandIn: isPerson && presence.isCovered(state, player),
        isAssisted: isPerson && player.assisted === true,
      }
    })
    return {
      occupants,
      botSpeed,
      hidesPauses,
      isBrisk,
      turnSeconds,
      standIns: standIns && isShared,
      hasAudience: presence.hasClients,
      isWaiting,
      seed: state.seed,
    }
  }
}
