import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { withShownNames } from './names'

export const isPerson = (player: PlayerInfo): boolean => player.level === null

/** Those who are here to play, and whom the next deal would leave out. */
export function leftOut(table: TableView): PlayerInfo[] {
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
