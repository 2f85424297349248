import * as z from 'zod/mini'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import type { Levels } from './history'

const LONGEST_LEVEL = 24

const levelSchema = z.pipe(
  z.string(),
  z.transform((level) => level.slice(0, LONGEST_LEVEL)),
)
const listSchema = z.custom<unknown[]>(Array.isArray)
const writtenSchema = z.union([
  z.object({ levels: listSchema }),
  z.pipe(
    z.object({ kept: z.object({ levels: listSchema }) }),
    z.transform(({ kept }) => kept),
  ),
])

/** One short level for each player, whatever another computer sent. Anything but a word stands for a person. */
export function boundedLevels(written: unknown[], players: string[]): Levels {
  return players.map((_, seat) => levelSchema.safeParse(written[seat]).data || null)
}

/** Who in a record was a bot. An export and a history file say so, and `arena` names its players by level. */
export function levelsIn(document: unknown, players: string[]): Levels {
  const written = writtenSchema.safeParse(document).data?.levels
  const isArena = players.every((name) => BOT_LEVELS.some((level) => level === name))
  return boundedLevels(written ?? (isArena ? players : []), players)
}
