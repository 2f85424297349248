import type { Clock } from '@core/base/clock'
import type { GameEvent } from '@core/engine/shared/events'
import { eventFor } from '@core/engine/view'
import { climaxMs } from '@core/table/pacing'
import { BIG_PICK_UP } from '@core/table/shared/animation-timing'
import { epochOf, type TableState } from '@core/table/state'
import type { Client, Presence } from './presence'
import type { Reaction } from './shared/characters'
import type { Refusal } from './shared/messages'
import { type PartyState, personWith, playersAt } from './state'
import { tableShownTo } from './watching'

/** So many reactions in so long, from each player and from all the watchers together. */
export const REACTION_LIMIT = { count: 3, ms: 6000 }
/** A bot waits until a blind flip has been shown, or its face would give the card away. */
const BOT_DELAY_MS = 1200
const BOT_REST_MS = 15_000

/** Faces and stock phrases. They are passed on, and never saved. */
export class Reactions {
  private readonly sentAt = new Map<number | null, number[]>()
  /** By the index of their table, which is the same from game to game. */
  private readonly bots: { restUntil: number; cancelWait(): void }[] = []

  constructor(
    private readonly state: () => PartyState,
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {}

  take(state: PartyState, client: Client, reaction: Reaction): Refusal | null {
    const player = personWith(state, client.device)?.id ?? null
    const now = this.clock.now()
    for (const [sender, times] of this.sentAt)
      if (times.every((at) => at <= now - REACTION_LIMIT.ms)) this.sentAt.delete(sender)
    const recent = (this.sentAt.get(player) ?? []).filter((at) => at > now - REACTION_LIMIT.ms)
    if (recent.length >= REACTION_LIMIT.count) return 'tooOften'
    this.sentAt.set(player, [...recent, now])
    this.show(player, reaction, tableShownTo(state, client))
    return null
  }

  observe(before: PartyState, state: PartyState): void {
    for (const table of state.tables) {
      const earlier = before.tables.find(({ gameNumber }) => gameNumber === table.gameNumber)
      if (earlier && epochOf(table) > epochOf(earlier)) this.callOff()
      else if (table.match !== earlier?.match) this.letBotReact(state, table)
    }
  }

  /** A bot reacts to the move that has just been made, as a watcher saw it. */
  private letBotReact(state: PartyState, table: TableState): void {
    const { settings } = state
    const { match } = table
    const index = state.tables.indexOf(table)
    if (settings.botSpeed === 'instant' || this.clock.now() < (this.bots[index]?.restUntil ?? -Infinity))
      return
    const bots = [...playersAt(state, table).entries()].filter(
      ([, player]) => player.kind === 'bot' && !player.caretaker,
    )
    const [seat, bot] = bots[match.game.step % bots.length] ?? []
    if (seat === undefined || !bot) return
    const events = (match.history.at(-1) ?? []).map((event) => eventFor(event, null))
    // Whoever it happened to has the first word.
    for (const [at, { id }] of [
      ...bots.filter(([at]) => events.some((event) => 'seat' in event && event.seat === at)),
      [seat, bot] as const,
    ]) {
      const reaction = events.map((event) => reactionTo(event, at)).findLast(Boolean)
      if (!reaction) continue
      const delay = Math.max(BOT_DELAY_MS, climaxMs(match, settings))
      const cancelWait = this.clock.after(delay, () => this.show(id, reaction, this.state().tables[index]))
      this.bots[index] = { restUntil: this.clock.now() + BOT_REST_MS, cancelWait }
      return
    }
  }

  /** A bot's reaction that is still to come does not. */
  callOff(): void {
    this.bots.forEach(({ cancelWait }) => cancelWait())
  }

  /** A reaction is seen by those who are shown the same table, or in the lobby by everyone. */
  private show(player: number | null, reaction: Reaction, table: TableState | undefined): void {
    for (const client of this.presence.clients)
      if (tableShownTo(this.state(), client) === table)
        client.connection.send({ type: 'reaction', player, reaction })
  }
}

function reactionTo(event: GameEvent, seat: number): Reaction | null {
  const isOwn = 'seat' in event && event.seat === seat
  switch (event.type) {
    case 'pickedUp':
      if (event.pile.length < BIG_PICK_UP) return null
      return isOwn ? 'sad' : event.pile.length % 2 ? 'ouch' : 'laughing'
    case 'gave':
      return isOwn ? 'sorry' : event.player === seat ? 'angry' : null
    case 'burned':
      return event.cards.length < BIG_PICK_UP ? null : isOwn ? 'smug' : 'shocked'
    case 'flipped':
      return isOwn ? (event.fits ? 'happy' : 'shocked') : null
    case 'wentOut':
      return isOwn ? 'happy' : 'wellPlayed'
    default:
      return null
  }
}
