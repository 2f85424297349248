import * as z from 'zod/mini'
import { must, type Result } from '@core/base/result'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { DEFAULT_PRESET, presetRules, rulesSchema } from '@core/rules/presets'
import { isInPlay, type TableState } from '@core/table/state'
import { type GuestList, newGuestList } from './guest-list'
import { hasOwnCards, type Person, personSchema } from './person'
import { eveningSchema, newEvening } from './shared/evening'
import { forfeitSchema } from './shared/forfeits'
import type { Refusal } from './shared/messages'
import { askerSchema, newsSchema } from './shared/news'
import { challengeSchema, policyOf, type TableKind, tableKindSchema } from './shared/policy'
import { addressSchema, MOST_ADDRESSES, tableSettingsSchema } from './shared/view'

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

const predictionSchema = z.object({
  game: z.int(),
  by: z.object({ id: z.int(), name: z.string(), character: z.optional(z.string()) }),
  player: z.int(),
})
const addressesSchema = z.array(addressSchema).check(z.maxLength(MOST_ADDRESSES))

export type SeatedBot = z.infer<typeof botSchema>
export type Player = Person | SeatedBot
export type Prediction = z.infer<typeof predictionSchema>
export type Claim = z.infer<typeof claimSchema>

/** The fields of a party that are saved just as they are. */
export const partyFactsSchema = z.object({
  id: z.string().check(z.regex(/^[a-z0-9]{1,32}$/)),
  kind: tableKindSchema,
  name: z.string(),
  rules: rulesSchema,
  settings: tableSettingsSchema,
  /** The owner's device. In the app it is the host window's, which need not hold a seat. */
  owner: z.nullable(z.string()),
  /** Everyone who is dealt in, table by table. In the lobby, everyone who would be. */
  seats: z.array(z.discriminatedUnion('kind', [personSchema, botSchema])),
  waiting: z.array(personSchema),
  nextPlayerId: z.int(),
  /** That of the latest game. */
  gameNumber: z.int().check(z.minimum(0)),
  nextDealer: z.int().check(z.minimum(0)),
  /** The players who lost the last games, under rules by which the loser deals. */
  losersToDeal: z.optional(z.array(z.int())),
  /** Bots that have made way for people, and come back when there is room. */
  benched: z._default(z.array(botSchema), []),
  /** The people whose cards the owner has handed to a bot, for this game. */
  handedOver: z._default(z.array(z.int()), []),
  /** The people who have been away so long that they no longer keep anyone else out. */
  vanished: z._default(z.array(z.int()), []),
  claims: z._default(z.array(claimSchema), []),
  /** For the games of this round: who has said which player will lose. */
  predictions: z._default(z.array(predictionSchema), []),
  /** Each player's latest. */
  forfeits: z._default(z.array(forfeitSchema), []),
  ownForfeits: z._default(z.array(z.string()), []),
  /** Those that have come up since their list was last gone through. */
  usedForfeits: z.optional(z.object({ list: z.string(), numbers: z.array(z.int()) })),
  news: z._default(z.array(newsSchema), []),
  evening: z._default(eveningSchema, () => newEvening()),
  /** The evening without the game that has just ended, where that end can be taken back. */
  eveningBefore: z.optional(eveningSchema),
  challenge: z.optional(challengeSchema),
  /** The shuffle and the bots' luck come from this, where they are to be the same for everyone. */
  seed: z.optional(z.int()),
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

/** Everything about a party that outlives its process. */
export interface PartyState extends z.infer<typeof partyFactsSchema> {
  guestList: GuestList
  /** The games that are being played or have just ended. There are none in the lobby. */
  tables: TableState[]
}

/** The party after a request, or the reason that nothing changed. */
export type Change = Result<PartyState, Refusal>

/** A seat in a game. */
export interface TableSeat {
  table: TableState
  seat: number
}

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
    guestList: newGuestList(),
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
    predictions: [],
    forfeits: [],
    ownForfeits: [],
    news: [],
    evening: newEvening(),
    serial: 1,
    tables: [],
  }
}

export const isInLobby = ({ tables }: PartyState): boolean => tables.length === 0

/** Whether a game is under way at any table. */
export const isPlaying = ({ tables }: PartyState): boolean => tables.some(isInPlay)

/** Where this player has been dealt in, if anywhere. */
export function seatOfPlayer({ tables }: PartyState, player: number): TableSeat | null {
  const table = tables.find(({ players }) => players.includes(player))
  return table ? { table, seat: table.players.indexOf(player) } : null
}

/** In the order of the game's seats. */
export function playersAt({ seats }: PartyState, table: TableState): Player[] {
  return table.players.map((id) => must(seats.find((player) => player.id === id)))
}

/** The seats of those who left the game while they still held cards. */
export function walkedOut(state: PartyState, table: TableState): number[] {
  return playersAt(state, table).flatMap((player, seat) =>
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

export const hasPlace = (state: PartyState, device: string): boolean =>
  device === state.owner || (personWith(state, device) ?? ownPlaceOf(state, device)) !== undefined

export function claimBy(state: PartyState, device: string): Claim | undefined {
  return state.claims.find((claim) => claim.device === device)
}

export const hasVanished = (state: PartyState, { id }: Person): boolean => state.vanished.includes(id)

/** The person whom this device sits as. In a game, that takes having been dealt their cards. */
export function seatedWith(state: PartyState, device: string): Person | undefined {
  const person = seatedPeople(state).find((seated) => seated.device === device)
  return person && (isInLobby(state) || hasOwnCards(person)) ? person : undefined
}

/** The seat whose cards this device is shown and plays. Every view and every move goes by this alone. */
export function seatWith(state: PartyState, device: string): TableSeat | null {
  const person = seatedWith(state, device)
  return person ? seatOfPlayer(state, person.id) : null
}

export function holdsCardsInPlay(state: PartyState, person: Person): boolean {
  return isDealtIntoPlay(state, person) && hasOwnCards(person)
}

/** Whether they have a seat in a game that is under way. */
export function isDealtIntoPlay(state: PartyState, { id }: Player): boolean {
  const table = seatOfPlayer(state, id)?.table
  return table !== undefined && isInPlay(table)
}

/** Whether this device has cards still to play. */
export function isStillIn(state: PartyState, device: string): boolean {
  const own = seatWith(state, device)
  return own !== null && isInPlay(own.table) && !own.table.match.game.places.includes(own.seat)
}

export function replaceTable(state: PartyState, table: TableState): PartyState {
  return {
    ...state,
    tables: state.tables.map((other) => (other.gameNumber === table.gameNumber ? table : other)),
  }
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

/** Changes every player that the party knows of, whether they have a place now or not. */
export function changePlayers(
  state: PartyState,
  change: <Known extends Player>(player: Known) => Known,
): PartyState {
  return {
    ...state,
    seats: state.seats.map(change),
    waiting: state.waiting.map(change),
    benched: state.benched.map(change),
    guestList: { ...state.guestList, former: state.guestList.former.map(change) },
  }
}
