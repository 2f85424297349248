import * as z from 'zod'
import { type Evening, eveningSchema } from '@core/party/shared/evening'
import type { TableView } from '@core/party/shared/view'

/** All that is shown of an evening. `table` is its table's id. */
export const eveningReportSchema = z.object({
  table: z.string().max(100),
  name: z.string().max(1000),
  foolTitle: z.string().max(1000).nullable(),
  evening: eveningSchema,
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

/** One game alone is no evening, unless it was meant to be. */
export const isWorthKeeping = ({ games, isOver }: Evening): boolean => games > 1 || isOver

export const keptEveningSchema = eveningReportSchema.extend({ finishedAt: z.iso.datetime() })
export type KeptEvening = z.infer<typeof keptEveningSchema>
