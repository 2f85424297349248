import * as z from 'zod/mini'
import type { Cause } from '@core/base/cause'
import { seatSchema } from '@core/engine/shared/moves'
import { eveningIdOf } from '@core/party/shared/evening'
import { CHALLENGE_KINDS, hasCompany, type TableKind } from '@core/party/shared/policy'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { MAX_PLAYERS } from '@core/rules/options'
import { presetIdSchema } from '@core/rules/presets'

/** Each seat's level. A person's is null. */
const levelsSchema = z.array(z.nullable(z.string()))
export type Levels = z.infer<typeof levelsSchema>

/** Who the keeper of a record was in its game, and who played. One who only watched has no seat. */
export const partSchema = z.object({
  seat: z.nullable(seatSchema),
  levels: levelsSchema,
  walkedOut: z.optional(z.array(seatSchema)),
  challenge: z.optional(z.enum(CHALLENGE_KINDS)),
  /** For a party of people: its evening's id, each seat's id there, and whether this computer was its host. */
  party: z.optional(
    z.object({
      evening: z.string().check(z.maxLength(200)),
      players: z.array(z.int()).check(z.maxLength(MAX_PLAYERS)),
      hosted: z.boolean(),
    }),
  ),
})

/** A game that has just ended. `id` is the same however often it is told of. */
export const finishedGameSchema = z.extend(partSchema, {
  id: z.string().check(z.maxLength(100)),
  record: z.unknown(),
})
export type FinishedGame = z.infer<typeof finishedGameSchema>

type Ended = Pick<TableView, 'id' | 'gameNumber' | 'epoch' | 'walkedOut' | 'evening'> & {
  kind: TableKind
  seats: Pick<PlayerInfo, 'id' | 'level' | 'cover'>[]
}

/** What the history is to keep of a table's finished game, for the player in `seat`. */
export function finishedGame<Recorded>(
  table: Ended,
  record: Recorded,
  seat: number | null,
  hosted: boolean,
): FinishedGame & { record: Recorded } {
  return {
    // An end that was taken back stands, and the next is kept beside it.
    id: [table.id, table.gameNumber, table.epoch ?? []].flat().join('-'),
    record,
    seat,
    levels: table.seats.map(({ level, cover }) => (cover === 'left' ? null : level)),
    walkedOut: table.walkedOut,
    challenge: CHALLENGE_KINDS.find((kind) => kind === table.kind),
    ...(hasCompany(table) && {
      party: {
        evening: eveningIdOf(table.id, table.evening),
        players: table.seats.map(({ id }) => id),
        hosted,
      },
    }),
  }
}

/** One line of the history. `places` is the order of finishing. */
export const keptGameSchema = z.extend(partSchema, {
  file: z.string(),
  finishedAt: z.iso.datetime(),
  preset: presetIdSchema,
  name: z.optional(z.string()),
  houseRules: z.boolean(),
  players: z.array(z.string()),
  places: z.array(seatSchema),
  takeBacks: z.optional(z.int()),
})
export type KeptGame = z.infer<typeof keptGameSchema>

export interface History {
  /** The latest first. */
  games: KeptGame[]
  damaged: { file: string; cause: Cause }[]
}

export interface GameToReplay {
  /** A record as it is exported, with `levels`. It is yet to be checked. */
  document: unknown
  /** The reader's own seat, if they played in it. */
  seat: number | null
}
