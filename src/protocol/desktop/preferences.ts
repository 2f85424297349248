import * as z from 'zod'
import { goodEntries } from '@core/base/good-entries'
import { CHARACTERS } from '@core/party/shared/characters'
import { BOT_SPEEDS } from '@core/table/shared/timing'

export const THEMES = ['club', 'midnight', 'theatre', 'terrace'] as const
export type Theme = (typeof THEMES)[number]

/** What one person has chosen. A field or an entry that is missing or damaged falls back alone, and spoils no other. */
export const preferencesSchema = z.object({
  name: z.string().catch(''),
  /** Null follows the system. A plain string, so that a later release's choice is kept. */
  language: z.string().nullable().catch(null),
  /** Null for their initial. */
  character: z.enum(CHARACTERS).nullable().catch(null),
  /** Whether others' reactions are shown. */
  reactions: z.boolean().catch(true),
  sound: z.boolean().catch(true),
  /** In percent. */
  volume: z.number().min(0).max(100).catch(100),
  theme: z.enum(THEMES).catch('club'),
  fourColour: z.boolean().catch(false),
  /** Less motion than the system asks for. The system's own request is always followed. */
  reduceMotion: z.boolean().catch(false),
  largePrint: z.boolean().catch(false),
  speakMoves: z.boolean().catch(false),
  shortcuts: z.boolean().catch(true),
  tips: z.boolean().catch(true),
  /** For tables of one's own. Null until it has been chosen. */
  botSpeed: z.enum(BOT_SPEEDS).nullable().catch(null),
  tipsSeen: goodEntries(z.string()),
  /** Named rule sets, each as a rules file. They are checked when used, so a damaged one is never dropped. */
  ruleSets: goodEntries(z.unknown()),
  /** The tokens for seats at other people's tables, the latest first, with the key that a host must prove to be offered each, and the player that each was last seen to be. */
  seats: goodEntries(
    z.object({
      table: z.string(),
      token: z.string(),
      key: z.string().optional(),
      player: z.int().optional().catch(undefined),
    }),
  ),
  /** The id of the latest news that has been shown from each table. */
  heard: goodEntries(z.object({ table: z.string(), id: z.int() })),
  /** Someone else's table at which the app has a seat, and when it was last there. */
  wayBack: z
    .object({ table: z.string(), name: z.string(), address: z.string(), at: z.number() })
    .nullable()
    .catch(null),
})
export type Preferences = z.infer<typeof preferencesSchema>

export const defaultPreferences = (): Preferences => preferencesSchema.parse({})
