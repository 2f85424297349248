import * as z from 'zod/mini'
import { nameSchema } from '@core/base/names'
import { gameViewSchema } from '@core/engine/shared/view'
import { cardSchema, cardsSchema } from '@core/rules/cards'
import { rulesSchema } from '@core/rules/presets'
import { BOT_SPEEDS } from '@core/table/shared/timing'
import { eveningSchema, goalSchema } from './evening'
import { forfeitSchema, forfeitSettingsSchema } from './forfeits'
import { wifiSchema } from './network'
import { askerSchema } from './news'
import { tableKindSchema } from './policy'

/** An IP address and a port. */
export const addressSchema = z.string().check(z.regex(/^([\d.]+|\[[\da-f:]+\]):\d+$/))
/** How many a table keeps, of those at which a copy of it may be open. */
export const MOST_ADDRESSES = 8

/** The computer that holds a copy of the table, as everyone may know it. */
const backupViewSchema = z.object({
  player: z.int(),
  /** While it is `inStep`, nobody is shown a change that it does not have. */
  status: z.enum(['inStep', 'behind', 'takingOver']),
  /** Where the table will be if it takes over, each an IP address and a port. */
  addresses: z.array(z.string()),
})
export type BackupView = z.infer<typeof backupViewSchema>
export type BackupStatus = BackupView['status']

export const MOST_PEOPLE = 40
export const MOST_BOTS = 10

export const tableSettingsSchema = z.object({
  botSpeed: z.enum(BOT_SPEEDS),
  /** Null for no turn timer. */
  turnSeconds: z.nullable(z.int().check(z.minimum(5), z.maximum(600))),
  standIns: z.boolean(),
  /** Nobody new may sit down. Watching stays open. */
  locked: z.boolean(),
  /** Anyone who can reach the table is let in, with no code. */
  open: z.boolean(),
  /** Players may ask for Master's move. */
  hints: z.boolean(),
  /** Without one, the evening is endless. */
  goal: z.nullish(goalSchema),
  /** A party that plays at several tables ends its evening with a round of finals. */
  finals: z.optional(z.boolean()),
  /** What the loser is called. Without one, each screen uses its own language's word. */
  foolTitle: z.nullish(nameSchema),
  /** Without these, nobody draws one. */
  forfeits: z.nullish(forfeitSettingsSchema),
})
export type TableSettings = z.infer<typeof tableSettingsSchema>

const playerInfoSchema = z.object({
  id: z.int(),
  name: z.string(),
  /** Null for a person. A plain string, so that a host with more levels can still be joined. */
  level: z.nullable(z.string()),
  wins: z.int(),
  /** The character that a person has chosen. A plain string, so that a later host may have more. */
  character: z.optional(z.string()),
  owner: z.boolean(),
  away: z.boolean(),
  /** They have been away for so long that `start` leaves them out. */
  vanished: z.optional(z.boolean()),
  /** A bot is playing this person's cards: until they are back, or because they have left. */
  cover: z.nullable(z.enum(['standIn', 'left'])),
  /** Someone who has left had played all their cards by then, so their place is theirs and not the bot's. */
  wasOut: z.optional(z.boolean()),
  /** Whether a person would be dealt in, if a game began now. */
  hasRoom: z.optional(z.boolean()),
  /** They have asked for another's seat as their own, and take no second one meanwhile. */
  asking: z.optional(z.boolean()),
  /** They are here in an app that could be the backup. */
  canHost: z.optional(z.boolean()),
  /** They have hints and no turn timer, whatever the settings say. */
  assisted: z.optional(z.boolean()),
})
/** Someone at the table, as everyone may know them. */
export type PlayerInfo = z.infer<typeof playerInfoSchema>

/** One of a round's tables at a glance. It holds nothing that a watcher of that table is not shown. */
export const tableSummarySchema = z.object({
  gameNumber: z.int(),
  seats: z.array(playerInfoSchema),
  phase: z.enum(['setup', 'play', 'over']),
  /** How many cards each seat has left, in all. */
  cards: z.array(z.int()),
  turn: z.nullable(z.int()),
  deck: z.int(),
  pile: z.int(),
  top: z.nullable(cardSchema),
  /** The seats that are out, in their order of finishing. */
  places: z.array(z.int()),
  paused: z.boolean(),
  /** How many have predicted that each seat will lose. */
  predicted: z.array(z.int()),
})
export type TableSummary = z.infer<typeof tableSummarySchema>

/** Where a view's game stands in a round at several tables. Tables count from 1. */
const roundSchema = z.object({
  table: z.int(),
  tables: z.int(),
  /** How many of them have yet to finish. */
  inPlay: z.int(),
  /** The table that this client's person was dealt in at. */
  own: z.optional(z.int()),
})

const curtainSchema = z.object({
  /** The player whose cards the screen is shown. Null while the curtain is down. */
  holder: z.nullable(z.int()),
  /** The person whom the game waits for. */
  next: z.nullable(z.int()),
  /** The game waits for the holder to lower it. */
  due: z.boolean(),
})
export type CurtainView = z.infer<typeof curtainSchema>

/** A request that somebody has to approve. */
const claimViewSchema = z.object({
  id: z.int(),
  player: z.int(),
  asker: askerSchema,
  /** The player's name and score, or their cards in play too; or, for a player who was removed, the way back in. */
  gives: z.enum(['place', 'cards', 'entry']),
})
export type ClaimView = z.infer<typeof claimViewSchema>

/** A table as one connection may know it. */
export const tableViewSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: tableKindSchema,
  /** Where browsers can join, the likeliest first. */
  addresses: z.array(z.string()),
  code: z.string(),
  /** The network that the owner invites guests to. It is never saved. */
  wifi: z.optional(wifiSchema),
  /** The public key that a device is to keep with its token. */
  key: z.string(),
  rules: rulesSchema,
  settings: tableSettingsSchema,
  /** In the order of the game's seats. */
  seats: z.array(playerInfoSchema),
  /** Latecomers, and people for whom the rules have no cards. They are dealt in, in order, as there is room. */
  waiting: z.array(playerInfoSchema),
  /** Bots with no seat at one table, who play when the party splits. */
  benched: z.optional(z.array(playerInfoSchema)),
  round: z.optional(roundSchema),
  /** `start` would deal at several tables, unless told not to. */
  splits: z.optional(z.boolean()),
  /** While finals are due: who would play for the title, and who for the hat. */
  finalists: z.optional(z.object({ title: z.array(z.int()), hat: z.array(z.int()) })),
  gameNumber: z.int(),
  /** How many times a move of this game has been taken back, if any has. */
  epoch: z.optional(z.int()),
  mayTakeBack: z.optional(z.boolean()),
  /** Null in the lobby. */
  game: z.nullable(gameViewSchema),
  /** The game's record, for those who played it and for the app that hosts it, once it is over. */
  record: z.nullable(z.looseObject({})),
  /** Each seat's face-down cards that were never turned, once the game is over. */
  unturned: z.optional(z.array(cardsSchema)),
  /** The seats of those who left this game while they held cards. They finish last, whatever its `places` say. */
  walkedOut: z.optional(z.array(z.int())),
  evening: eveningSchema,
  /** Each player's latest, of this game or round. */
  forfeits: z.optional(z.array(forfeitSchema)),
  /** How many forfeits of their own an owner has given the party. */
  ownForfeits: z.optional(z.int()),
  /** Only where people share a screen. */
  curtain: z.optional(curtainSchema),
  paused: z.boolean(),
  /** The pause was asked for: by this player, or by an owner who only watches. */
  held: z.optional(z.object({ player: z.nullable(z.int()) })),
  /** Whether the lock keeps a newcomer out. */
  shut: z.boolean(),
  /** Its people have been gone for so long that anyone may `startAfresh`. */
  deserted: z.optional(z.boolean()),
  /** What is left of the turn timer. */
  msLeft: z.nullable(z.number()),
  /** The host's last save failed. */
  unsaved: z.boolean(),
  backup: z.optional(backupViewSchema),
  /** The player who is asked to be the backup, and has yet to answer. */
  backupAsked: z.optional(z.int()),
  /** From a table's first backup on. It rises with each new host. */
  term: z.optional(z.int()),
  you: z.object({
    /** Null for a watcher. */
    id: z.nullable(z.int()),
    owner: z.boolean(),
    /** The player who first joined on this device, while another device has their place. */
    ownPlace: z.optional(z.int()),
    /** The name that a watcher has given, to predict under. */
    name: z.optional(z.string()),
    /** `predict` would be taken for this game, with a name if a watcher has given none. */
    mayPredict: z.optional(z.boolean()),
    /** The player whom this client has predicted to lose this game. */
    prediction: z.optional(z.int()),
    /** All whom it has predicted to lose, at any table of this round. */
    predictions: z.optional(z.array(z.int())),
    /** The player whose seat this connection has asked for. */
    claiming: z.nullable(z.int()),
    /** The requests for a seat that this connection may settle. */
    claims: z.array(claimViewSchema),
  }),
})
export type TableView = z.infer<typeof tableViewSchema>
