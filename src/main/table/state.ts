import * as z from 'zod'
import { DEFAULT_PRESET, presetRules, rulesSchema } from '@shared/presets'
import type { Refusal } from '@shared/protocol'
import type { Result } from '@shared/result'
import { BOT_LEVELS, type TableKind, tableKindSchema, tableSettingsSchema } from '@shared/table'
import type { Replay } from '../engine/replay'

const named = { id: z.int(), name: z.string(), wins: z.int().min(0) }
const personSchema = z.object({ kind: z.literal('person'), ...named, token: z.string() })
const botSchema = z.object({
  kind: z.literal('bot'),
  ...named,
  level: z.enum(BOT_LEVELS),
  /** This bot only plays out the cards of someone who left, and goes when the game does. */
  caretaker: z.boolean(),
})

export type Person = z.infer<typeof personSchema>
export type Player = Person | z.infer<typeof botSchema>

export const tableFactsSchema = z.object({
  id: z.string().regex(/^[a-z0-9]{1,32}$/),
  kind: tableKindSchema,
  name: z.string(),
  rules: rulesSchema,
  settings: tableSettingsSchema,
  /** The owner's token. In the app it is the host window's, which need not hold a seat. */
  owner: z.string().nullable(),
  seats: z.array(z.discriminatedUnion('kind', [personSchema, botSchema])),
  waiting: z.array(personSchema),
  nextPlayerId: z.int(),
  gameNumber: z.int().min(0),
  nextDealer: z.int().min(0),
})

/** Everything about a table that outlives its process. While there is a game, `seats` keeps its order. */
export type TableState = z.infer<typeof tableFactsSchema> & { played: Replay | null }

/** The table after a request, or the reason that nothing changed. */
export type Change = Result<TableState, Refusal>

export function emptyTable(id: string, kind: TableKind, name: string): TableState {
  return {
    id,
    kind,
    name,
    rules: presetRules(DEFAULT_PRESET),
    settings: {
      botSpeed: 'normal',
      turnSeconds: null,
      standIns: kind !== 'solo',
      locked: kind === 'solo',
      hints: kind === 'solo',
    },
    owner: null,
    seats: [],
    waiting: [],
    nextPlayerId: 1,
    gameNumber: 0,
    nextDealer: 0,
    played: null,
  }
}

export function isPlaying({ played }: TableState): boolean {
  return played !== null && played.game.phase !== 'over'
}

export function seatedPeople(state: TableState): Person[] {
  return state.seats.filter((player) => player.kind === 'person')
}

export function people(state: TableState): Person[] {
  return [...seatedPeople(state), ...state.waiting]
}

export function personWith(state: TableState, token: string): Person | undefined {
  return people(state).find((person) => person.token === token)
}

/** The seat that this token holds, or null for a watcher or a latecomer. */
export function seatWith(state: TableState, token: string): number | null {
  const seat = state.seats.findIndex((player) => player.kind === 'person' && player.token === token)
  return seat < 0 ? null : seat
}

export function replacePlayer(state: TableState, player: Player): TableState {
  return {
    ...state,
    seats: state.seats.map((other) => (other.id === player.id ? player : other)),
    waiting: state.waiting.map((other) =>
      other.id === player.id && player.kind === 'person' ? player : other,
    ),
  }
}
