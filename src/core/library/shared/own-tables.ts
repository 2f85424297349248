import * as z from 'zod/mini'
import type { BotLevel } from '@core/bots/shared/levels'
import { CHARACTERS } from '@core/party/shared/characters'
import { type Challenge, challengeSchema } from '@core/party/shared/policy'
import type { Rules } from '@core/rules/presets'
import { BOT_SPEEDS } from '@core/table/shared/timing'

export const OWN_TABLE_KINDS = ['solo', 'hosted', 'pass', 'daily', 'ladder'] as const
export type OwnTableKind = (typeof OWN_TABLE_KINDS)[number]

/** A table of this device's, as the home screen tells of it. */
export interface OwnTable {
  resumable: boolean
  unfinished: boolean
  /** How many games its evening has had so far. */
  games: number
  rules: Rules
  people: string[]
  bots: BotLevel[]
  challenge?: Challenge
}

const nameSchema = z.string().check(z.maxLength(200))

export const tableToOpenSchema = z.object({
  kind: z.enum(OWN_TABLE_KINDS),
  name: nameSchema,
  resume: z.boolean(),
  /** The daily deal or the game of the ladder to deal. A game that is waiting at that table is resumed instead. */
  challenge: z.optional(challengeSchema),
  /** Who is to be seated there. */
  player: z.optional(
    z.object({
      name: nameSchema,
      character: z.nullable(z.enum(CHARACTERS)),
      botSpeed: z.nullable(z.enum(BOT_SPEEDS)),
      deals: z.boolean(),
    }),
  ),
})
export type TableToOpen = z.infer<typeof tableToOpenSchema>
