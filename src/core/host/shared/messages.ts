import * as z from 'zod/mini'
import type { Request } from '@core/party/requests'
import { TABLE_MESSAGES } from '@core/party/shared/messages'

export const PROTOCOL_VERSION = 1
export const DEFAULT_PORT = 21010
/** The origin of the desktop app's own pages. */
export const APP_ORIGIN = 'app://tens-and-twos'

/** The host pings this often. */
export const PING_MS = 3_000

/** What a `welcome` says that the host takes. It never varies, and is sent because programs are told to look there. */
export const UNDERSTOOD = [
  'news',
  'playOut',
  'keptWins',
  'rules2',
  'evening',
  'reactions',
  'curtain',
  'assist',
  'takeBack',
  'setGames',
  'backup',
  'master',
]

export const helloSchema = z.object({
  type: z.literal('hello'),
  protocol: z.int(),
  token: z.nullish(z.string()),
  code: z.nullish(z.string()),
  secondTab: z.optional(z.boolean()),
  canHost: z.optional(z.boolean()),
  overview: z.optional(z.boolean()),
  changes: z.optional(z.boolean()),
})
export const pongSchema = z.object({ type: z.literal('pong') })
export const requestIdSchema = z.object({ id: z.int() })

export type ClientMessage = z.infer<typeof helloSchema | typeof pongSchema> | (Request & { id: number })

/** Why a host ends a connection. */
export const FAREWELLS = [
  'replaced',
  'closed',
  'moved',
  'protocolMismatch',
  'unknownKey',
  'needsCode',
  'needsApproval',
  'removed',
  'tooFast',
  'tooManyConnections',
  'noHello',
] as const
export type Farewell = (typeof FAREWELLS)[number]

// Codes are read as plain strings, so that a later host may add some.
export const serverMessageSchema = z.discriminatedUnion('type', [
  z.extend(TABLE_MESSAGES.welcome, { understands: z.array(z.string()) }),
  TABLE_MESSAGES.update,
  z.extend(TABLE_MESSAGES.update, { type: z.literal('change'), table: z.looseObject({}) }),
  TABLE_MESSAGES.tables,
  TABLE_MESSAGES.news,
  TABLE_MESSAGES.regulars,
  TABLE_MESSAGES.book,
  TABLE_MESSAGES.network,
  TABLE_MESSAGES.hint,
  TABLE_MESSAGES.reaction,
  TABLE_MESSAGES.bye,
  z.object({
    type: z.literal('answer'),
    id: z.nullable(z.int()),
    /** Null if the request was carried out. */
    refusal: z.nullable(z.string()),
    detail: z.optional(z.string()),
  }),
  z.object({ type: z.literal('ping') }),
])
export type ServerMessage = z.infer<typeof serverMessageSchema>
