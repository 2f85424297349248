import * as z from 'zod/mini'
import { goodEntries } from '@core/base/good-entries'
import { CHARACTERS } from '@core/party/shared/characters'
import { BOT_SPEEDS } from '@core/table/shared/timing'

export const THEMES = ['club', 'midnight', 'theatre', 'terrace'] as const
export type Theme = (typeof THEMES)[number]

/** What one person has chosen. A field or an entry that is missing or damaged falls back alone, and spoils no other. */
export const preferencesSchema = z.object({
  name: z.catch(z.string(), ''),
  /** Null follows the system. A plain string, so that a later release's choice is kept. */
  language: z.catch(z.nullable(z.string()), null),
  /** Null for their initial. */
  character: z.catch(z.nullable(z.enum(CHARACTERS)), null),
  /** Whether others' reactions are shown. */
  reactions: z.catch(z.boolean(), true),
  sound: z.catch(z.boolean(), true),
  /** Sounds play on an iPhone in silent mode, which stops any music that it is playing. */
  soundWhenSilent: z.catch(z.boolean(), false),
  /** In percent. */
  volume: z.catch(z.number().check(z.minimum(0), z.maximum(100)), 100),
  theme: z.catch(z.enum(THEMES), 'club'),
  /** One that a rung of the ladder has earned, by its character. Null for the theme's own. */
  cardBack: z.catch(z.nullable(z.enum(CHARACTERS)), null),
  fourColour: z.catch(z.boolean(), false),
  /** Less motion than the system asks for. The system's own request is always followed. */
  reduceMotion: z.catch(z.boolean(), false),
  largePrint: z.catch(z.boolean(), false),
  speakMoves: z.catch(z.boolean(), false),
  shortcuts: z.catch(z.boolean(), true),
  tips: z.catch(z.boolean(), true),
  /** For tables of one's own. Null until it has been chosen. */
  botSpeed: z.catch(z.nullable(z.enum(BOT_SPEEDS)), null),
  tipsSeen: goodEntries(z.string()),
  /** Named rule sets, each as a rules file. They are checked when used, so a damaged one is never dropped. */
  ruleSets: goodEntries(z.unknown()),
  /** Their own forfeits, one a line, as they typed them. */
  forfeits: z.catch(z.string(), ''),
  /** The tokens for seats at other people's tables, the latest first, with the key that a host must prove to be offered each, and the player that each was last seen to be. */
  seats: goodEntries(
    z.object({
      table: z.string(),
      token: z.string(),
      key: z.optional(z.string()),
      player: z.catch(z.optional(z.int()), undefined),
    }),
  ),
  /** The id of the latest news that has been shown from each table. */
  heard: goodEntries(z.object({ table: z.string(), id: z.int() })),
  /** Someone else's table at which the app has a seat, and when it was last there. */
  wayBack: z.catch(
    z.nullable(z.object({ table: z.string(), name: z.string(), address: z.string(), at: z.number() })),
    null,
  ),
})
export type Preferences = z.infer<typeof preferencesSchema>

export const defaultPreferences = (): Preferences => preferencesSchema.parse({})
