import * as z from 'zod/mini'
import type { Result } from '@core/base/result'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import type { Match } from '@core/engine/match'
import { DEFAULT_PRESET, presetRules, rulesSchema } from '@core/rules/presets'
import { newGuestList, guestListSchema } from './guest-list'
import { hasOwnCards, type Person, personSchema } from './person'
import { addressSchema, MOST_ADDRESSES } from './shared/backup'
import { challengeSchema } from './shared/challenge'
import { eveningSchema, newEvening } from './shared/evening'
import { newsSchema } from './shared/news'
import { askerSchema } from './shared/notices'
import { policyOf, type TableKind, tableKindSchema } from './shared/policy'
import type { Refusal } from './shared/requests'
import { tableSettingsSchema } from './shared/view'

const botSchema = z.object({
  kind: z.literal('bot'),
  id: z.int(),
  name: z.string(),
  wins: z.int().check(z.minimum(0)),
  character: z.optional(z.string()),
  level: z.enum(BOT_LEVELS),
  /** This bot only plays out the cards of someone who left, and goes when the game does. */
  caretaker: z.boolean(),
  /** A caretaker's person had no cards left to hand over. */
  wasOut: z.optional(z.boolean()),
  /** The id of a caretaker's person, once they have joined again and taken it back. */
  scoresAs: z.optional(z.int()),
})
const claimSchema = z.object({ id: z.int(), player: z.int(), device: z.string(), asker: askerSchema })

const addressesSchema = z.array(addressSchema).check(z.maxLength(MOST_ADDRESSES))

export type SeatedBot = z.infer<typeof botSchema>
export type Player = Person | SeatedBot
export type Claim = z.infer<typeof claimSchema>

export const tableFactsSchema = z.object({
  id: z.string().check(z.regex(/^[a-z0-9]{1,32}$/)),
  kind: tableKindSchema,
  name: z.string(),
  rules: rulesSchema,
  settings: tableSettingsSchema,
  party: guestListSchema,
  /** The owner's device. In the app it is the host window's, which need not hold a seat. */
  owner: z.nullable(z.string()),
  seats: z.array(z.discriminatedUnion('kind', [personSchema, botSchema])),
  waiting: z.array(personSchema),
  nextPlayerId: z.int(),
  gameNumber: z.int().check(z.minimum(0)),
  nextDealer: z.int().check(z.minimum(0)),
  /** Bots that have made way for people, and come back when there is room. */
  benched: z._default(z.array(botSchema), []),
  /** The people whose cards the owner has handed to a bot, for this game. */
  handedOver: z._default(z.array(z.int()), []),
  /** The people who have been away so long that they no longer keep anyone else out. */
  vanished: z._default(z.array(z.int()), []),
  claims: z._default(z.array(claimSchema), []),
  news: z._default(z.array(newsSchema), []),
  evening: z._default(eveningSchema, newEvening),
  /** The evening without the game that has just ended, where that end can be taken back. */
  eveningBefore: z.optional(eveningSchema),
  challenge: z.optional(challengeSchema),
  /** The shuffle and the bots' luck come from this, where they are to be the same for everyone. */
  seed: z.optional(z.int()),
  /** The person who has paused the game. An owner who only watches has no id. */
  held: z._default(z.nullable(z.object({ player: z.nullable(z.int()) })), null),
  /** The next id for a claim or for news. */
  serial: z._default(z.int(), 1),
  /** The device whose app has agreed to hold a copy, and one who is asked to. */
  backup: z.optional(z.object({ device: z.string(), addresses: addressesSchema })),
  backupAsked: z.optional(z.string()),
  /**
   * From its first backup on: the term, which rises with each new host, a secret by which its copies know each other,
   * and the addresses at which one may be open.
   */
  lineage: z.optional(
    z.object({
      term: z.int().check(z.minimum(1), z.maximum(2 ** 48)),
      seal: z.string(),
      addresses: addressesSchema,
    }),
  ),
})

/** Everything about a table that outlives its process. While there is a game, `seats` keeps its order. */
export type PartyState = z.infer<typeof tableFactsSchema> & { match: Match | null }

/** The table after a request, or the reason that nothing changed. */
export type Change = Result<PartyState, Refusal>

export function emptyParty(id: string, kind: TableKind, name: string): PartyState {
  const { isShared, isSet } = policyOf({ kind })
  return {
    id,
    kind,
    name,
    rules: presetRules(DEFAULT_PRESET),
    settings: {
      botSpeed: 'normal',
      turnSeconds: null,
      standIns: isShared,
      locked: !isShared,
      open: false,
      hints: !isShared && !isSet,
    },
    party: newGuestList(),
    owner: null,
    seats: [],
    waiting: [],
    nextPlayerId: 1,
    gameNumber: 0,
    nextDealer: 0,
    benched: [],
    handedOver: [],
    vanished: [],
    claims: [],
    news: [],
    evening: newEvening(),
    held: null,
    serial: 1,
    match: null,
  }
}

export function isPlaying({ match }: PartyState): boolean {
  return match !== null && match.game.phase !== 'over'
}

/** The seats of those who left the game while they still held cards. */
export function walkedOut({ seats }: PartyState): number[] {
  return seats.flatMap((player, seat) =>
    player.kind === 'bot' && player.caretaker && !player.wasOut ? seat : [],
  )
}

export function seatedPeople(state: PartyState): Person[] {
  return state.seats.filter((player) => player.kind === 'person')
}

export function people(state: PartyState): Person[] {
  return [...seatedPeople(state), ...state.waiting]
}

/** The person whose place this device has. */
export function personWith(state: PartyState, device: string): Person | undefined {
  return people(state).find((person) => person.device === device)
}

/** The person who first joined on this device, if another device has their place now. */
export function ownPlaceOf(state: PartyState, device: string): Person | undefined {
  return people(state).find((person) => person.firstDevice === device && person.device !== device)
}

export function claimBy(state: PartyState, device: string): Claim | undefined {
  return state.claims.find((claim) => claim.device === device)
}

export function isAssisted({ seats }: PartyState, seat: number | null): boolean {
  const player = seat === null ? undefined : seats[seat]
  return player?.kind === 'person' && player.assisted === true
}

export const hasVanished = (state: PartyState, { id }: Person): boolean => state.vanished.includes(id)

/** The seat whose cards this device is shown and plays. Every view and every move goes by this alone. */
export function seatWith(state: PartyState, device: string): number | null {
  const seat = state.seats.findIndex((player) => player.kind === 'person' && player.device === device)
  const person = state.seats[seat]
  return person?.kind === 'person' && (!state.match || hasOwnCards(person)) ? seat : null
}

export function replacePlayer(state: PartyState, player: Player): PartyState {
  return {
    ...state,
    seats: state.seats.map((other) => (other.id === player.id ? player : other)),
    waiting: state.waiting.map((other) =>
      other.id === player.id && player.kind === 'person' ? player : other,
    ),
  }
}

/** Changes everyone who has a count of wins, whether they are at the table or not. */
export function withScorers(
  state: PartyState,
  change: <Scorer extends Player>(scorer: Scorer) => Scorer,
): PartyState {
  return {
    ...state,
    seats: state.seats.map(change),
    waiting: state.waiting.map(change),
    benched: state.benched.map(change),
    party: { ...state.party, former: state.party.former.map(change) },
  }
}
