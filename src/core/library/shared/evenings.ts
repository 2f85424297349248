import * as z from 'zod/mini'
import { type Evening, eveningIdOf, eveningSchema } from '@core/party/shared/evening'
import type { TableView } from '@core/party/shared/view'

/** All that is shown of an evening. `table` is its table's id. */
export const eveningReportSchema = z.object({
  table: z.string().check(z.maxLength(100)),
  name: z.string().check(z.maxLength(1000)),
  foolTitle: z.nullable(z.string().check(z.maxLength(1000))),
  evening: eveningSchema,
  /** For a party of people: whether this computer was its host. */
  hosted: z.optional(z.boolean()),
})
export type EveningReport = z.infer<typeof eveningReportSchema>

export function reportAt({
  id,
  name,
  settings,
  evening,
}: Pick<TableView, 'id' | 'name' | 'settings' | 'evening'>): EveningReport {
  return { table: id, name, foolTitle: settings.foolTitle ?? null, evening }
}

/** One game alone is no evening, unless it was meant to be, or was a round at several tables. */
export const isWorthKeeping = ({ games, tables, isOver }: Evening): boolean =>
  games > (tables ? 0 : 1) || isOver

export const keptEveningSchema = z.extend(eveningReportSchema, { finishedAt: z.iso.datetime() })
export type KeptEvening = z.infer<typeof keptEveningSchema>

/** The same for every report of one evening, so that a later one replaces an earlier. */
export const eveningId = ({ table, evening }: EveningReport): string => eveningIdOf(table, evening)

/** An evening is dated by its latest game, so a report that adds no game keeps the date of the one `before`. */
export function keptEvening(report: EveningReport, before: KeptEvening | null, now: Date): KeptEvening {
  const isSameGame = before?.evening.games === report.evening.games
  // An app can be a guest of a `serve` that shares its data folder.
  const hosted = before?.hosted || report.hosted
  return { ...report, hosted, finishedAt: isSameGame ? before.finishedAt : now.toISOString() }
}
