// Every table of a round at a glance, for a television and for people who have no cards to play.
import type { Clock } from '@core/base/clock'
import { must } from '@core/base/result'
import { cardCount } from '@core/engine/game'
import type { Match } from '@core/engine/match'
import { climaxMs } from '@core/table/pacing'
import { LAST_SUSPENSE_MS } from '@core/table/shared/animation-timing'
import { isInPlay, type TableState } from '@core/table/state'
import type { Presence } from './presence'
import { finishingOrder } from './shared/evening'
import type { TableMessage } from './shared/messages'
import type { TableSummary } from './shared/view'
import { isStillIn, type PartyState, walkedOut } from './state'
import type { LiveStatus } from './views'

/** However busy the tables are, those who follow them all are told no more often than this. */
export const OVERVIEW_MS = 400

function summaryOf(
  state: PartyState,
  table: TableState,
  { seats, paused }: LiveStatus['tables'][number],
): TableSummary {
  const { game } = table.match
  const predictions = state.predictions.filter((prediction) => prediction.game === table.gameNumber)
  const leavers = walkedOut(state, table)
  const order = finishingOrder(game.places, leavers)
  return {
    gameNumber: table.gameNumber,
    seats,
    phase: game.phase,
    cards: game.seats.map(cardCount),
    turn: game.turn?.seat ?? null,
    deck: game.deck.length,
    pile: game.pile.length,
    top: game.pile.at(-1) ?? null,
    places: isInPlay(table) ? order.filter((seat) => !leavers.includes(seat)) : order,
    paused,
    predicted: table.players.map((id) => predictions.filter(({ player }) => player === id).length),
  }
}

export class Overview {
  /** A table is shown as it was while its screens hold up a last card, or the television would give the result away. */
  private readonly suspense = new Map<number, { match: Match; until: number }>()
  private latest: { state: PartyState; status: LiveStatus } | null = null
  private cancelWait: (() => void) | null = null
  private sentText = ''

  constructor(
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {}

  /** Undefined unless the party is at several tables. */
  summaries(state: PartyState, status: LiveStatus): TableSummary[] | undefined {
    if (state.tables.length < 2) return undefined
    return state.tables.map((table, index) => {
      const earlier = this.suspense.get(table.gameNumber)
      const shown = earlier && this.clock.now() < earlier.until ? { ...table, match: earlier.match } : table
      return summaryOf(state, shown, must(status.tables[index]))
    })
  }

  observe(before: PartyState, state: PartyState, status: LiveStatus): void {
    if (state.tables.length < 2) return this.close()
    for (const table of state.tables) {
      const earlier = before.tables.find(({ gameNumber }) => gameNumber === table.gameNumber)
      if (!earlier || earlier.match === table.match) continue
      if (climaxMs(table.match, state.settings) === 0) this.suspense.delete(table.gameNumber)
      else
        this.suspense.set(table.gameNumber, {
          match: earlier.match,
          until: this.clock.now() + LAST_SUSPENSE_MS,
        })
    }
    this.latest = { state, status }
    this.wait()
  }

  close(): void {
    this.cancelWait?.()
    this.cancelWait = this.latest = null
    this.suspense.clear()
  }

  private wait(): void {
    this.cancelWait ??= this.clock.after(OVERVIEW_MS, () => this.send())
  }

  private send(): void {
    const { state, status } = must(this.latest)
    this.cancelWait = null
    for (const [game, { until }] of this.suspense) if (until <= this.clock.now()) this.suspense.delete(game)
    if (this.suspense.size > 0) this.wait()

    const message: TableMessage = { type: 'tables', tables: must(this.summaries(state, status)) }
    const text = JSON.stringify(message)
    if (text === this.sentText) return
    this.sentText = text
    for (const { connection, device } of this.presence.clients)
      if (connection.wantsOverview && !isStillIn(state, device)) connection.send(message)
  }
}
