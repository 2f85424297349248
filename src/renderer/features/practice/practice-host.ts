import type { Clock } from '@core/base/clock'
import { must } from '@core/base/result'
import type { Match } from '@core/engine/match'
import type { Move, SeatMove } from '@core/engine/shared/moves'
import { Host } from '@core/host/host'
import { deviceIdOf } from '@core/party/guest-list'
import { practiceParty } from '@core/party/opening'
import type { PartyStore } from '@core/party/ports'
import type { Thinker } from '@core/table/bot-moves'
import type { StackCards } from '@core/table/moves'
import type { BotSpeed } from '@core/table/shared/timing'
import { pageRandom, pageSecrets } from '@renderer/host/ports'

const DRAWING_MS = 50

/** The move of a seat that is not the player's. Null lets a chance to throw in go by. */
export type Opponents = (match: Match, seat: number) => Move | null | Promise<Move | null>

export interface Practice {
  start: Match
  /** The player's. */
  seat: number
  botSpeed: BotSpeed
  opponents: Opponents
  stack?: StackCards
  /** Any seat's move, told before anyone thinks about the next. */
  onMove(move: SeatMove, after: Match, before: Match): void
}

/** A host for one game that is never saved, and the token of its player. */
export function practiceHost(practice: Practice, clock: Clock): { host: Host; token: string } {
  const { start, seat, botSpeed, opponents, stack, onMove } = practice
  const token = pageSecrets.newToken()
  let latest = start

  const store: PartyStore = {
    save({ tables }) {
      const before = latest
      latest = must(tables[0]).match
      if (latest !== before) onMove(must(latest.record.moves.at(-1)), latest, before)
      return true
    },
    setAside() {},
  }
  const thinker: Thinker = {
    hasNoTimeLimit: true,
    async think(_, { view }) {
      const match = latest
      // A tutor or a solver runs on the page's own thread, which first has the last move to draw.
      await new Promise<void>((resolve) => clock.after(DRAWING_MS, resolve))
      return match === latest ? opponents(match, view.own.seat) : null
    },
    advise: () => Promise.resolve(null),
  }
  const state = practiceParty(start, seat, deviceIdOf(token), botSpeed)
  const host = new Host(state, {
    clock,
    random: pageRandom,
    secrets: pageSecrets,
    store,
    thinker,
    stack,
    log() {},
  })
  return { host, token }
}
