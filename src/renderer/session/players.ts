import { policyOf } from '@core/party/shared/policy'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { lobbyLimit } from '@core/rules/presets'
import { withShownNames } from './names'

export const isPerson = (player: PlayerInfo): boolean => player.level === null

/** A bot, or a person whose cards a bot has taken over. */
export const isBotPlaying = (player: PlayerInfo): boolean => !isPerson(player) || player.cover !== null

/** Whether this window's own app runs the party. */
export const isHostOf = (table: TableView): boolean => table.you.owner && policyOf(table).isRunByWindow

/** Whether the party is too large for one table, and can play at several. */
export function isLarge(table: TableView): boolean {
  const people = [...table.seats, ...table.waiting].filter(isPerson)
  return table.splits ?? (policyOf(table).isShared && people.length > lobbyLimit(table.rules))
}

/** Whether the evening is counted in rounds, and not in games. */
export const playsRounds = (table: TableView): boolean => isLarge(table) || table.evening.tables !== undefined

/** Those who are here to play, and whom the next deal would leave out. A party that can split has room for all. */
export function leftOut(table: TableView): PlayerInfo[] {
  if (policyOf(table).isShared) return []
  return table.waiting.filter(({ hasRoom, away, asking }) => !hasRoom && !away && !asking)
}

/** A level marks a bot. */
export type StandalonePlayer = Pick<PlayerInfo, 'name' | 'level' | 'character'>

/** The seats of a replay or practice. No id is one of the live table's, so no reaction there is pinned on them. */
export function standalonePlayers(players: StandalonePlayer[]): PlayerInfo[] {
  return withShownNames<PlayerInfo>(
    players.map((player, seat) => ({
      ...player,
      id: seat - players.length,
      wins: 0,
      owner: false,
      away: false,
      cover: null,
    })),
  )
}
