import type { PlayerInfo } from '@core/party/shared/view'
import { withShownNames } from './names'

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
