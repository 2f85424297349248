// Every request that a client can make: what it holds, who may ask, when, and what it does.
import * as z from 'zod/mini'
import { fail, must, ok, type Result } from '@core/base/result'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { moveSchema } from '@core/engine/shared/moves'
import { writtenRulesSchema } from '@core/rules/presets'
import { isInPlay, type TableState } from '@core/table/state'
import { askBackup, withoutBackup } from './backup'
import { claim, settleClaim, takeOwnPlace } from './claims'
import type { RequestLimit } from './door'
import { endEvening } from './evening'
import { setOwnForfeits, settleForfeit } from './forfeits'
import { handToBot, pause, playMove, playOut, start, takeBack } from './games'
import { deviceIdOf } from './guest-list'
import { abandon, addBot, reseat, setLevel, setRules, toLobby } from './lobby'
import { startedAfresh } from './opening'
import { desertedFrom } from './ownership'
import { predict } from './predictions'
import type { Client } from './presence'
import { remove, settleReturn } from './removal'
import { callTime, startRound } from './rounds'
import { addPerson, assist, join, leave, setCharacter } from './seating'
import { withNewCode } from './secrets'
import { CHARACTERS, REACTIONS } from './shared/characters'
import type { Refusal } from './shared/messages'
import { wifiSchema } from './shared/network'
import { policyOf } from './shared/policy'
import { tableSettingsSchema } from './shared/view'
import {
  hasPlace,
  isInLobby,
  isPlaying,
  ownPlaceOf,
  type PartyState,
  personWith,
  seatedWith,
  seatWith,
  type TableSeat,
} from './state'
import type { Services } from './views'
import { tableShownTo, watch } from './watching'

interface Context extends Services {
  state: PartyState
  now: number
  client: Client
  /** The same client, or at a shared screen the person who has lifted the curtain. */
  actor: Client
  /** The table that the client is shown. */
  table: TableState | undefined
  /** The seat whose cards the actor plays. */
  seat: TableSeat | null
}

/** The party as it is to be, or null where the request leaves it as it was and there is nothing to tell. */
type Outcome = Result<PartyState | null, Refusal>

type Fields = z.core.$ZodShape
type Values<Shape extends Fields> = z.infer<z.ZodMiniObject<Shape>>

interface Row<Shape extends Fields> {
  fields: Shape
  who: keyof typeof WHO
  /** Without this, at any time. A request that waits until `betweenGames` finds a finished game cleared away. */
  when?: 'inGame' | 'betweenGames'
  /** Whether it leaves a set game as it was set. Nothing may change that game's rules or seats, clear it away or deal again. */
  inSetGame?(request: Values<Shape>): boolean
  /** Whether it asks for a place, which is refused to the address of someone who was removed. */
  asksForPlace?(request: Values<Shape>): boolean
  /** The limit that it counts against, if it changes anything. */
  limit?(request: Values<Shape>, context: Context): RequestLimit | false
  handle(request: Values<Shape>, context: Context): Outcome
}

/** Each gives the refusal, or null. */
const WHO = {
  anyone: (): null => null,
  seated: ({ state, actor }: Context): Refusal | null =>
    seatedWith(state, actor.device) ? null : 'notSeated',
  owner: ({ state, client }: Context): Refusal | null => (client.device === state.owner ? null : 'ownerOnly'),
  sharedScreen: (context: Context): Refusal | null =>
    policyOf(context.state).sharesScreen ? WHO.owner(context) : 'ownScreens',
}

const row = <Shape extends Fields>(given: Row<Shape>): Row<Shape> => given
const always = (): boolean => true
const answered = (refusal: Refusal | null): Outcome => (refusal ? fail(refusal) : ok(null))

const player = z.int()
const character = z.nullable(z.enum(CHARACTERS))
const level = z.enum(BOT_LEVELS)

const REQUESTS = {
  join: row({
    fields: { name: z.string(), character: z.catch(z.optional(character), null) },
    who: 'anyone',
    inSetGame: always,
    asksForPlace: always,
    limit: (_, { state, client }) => !hasPlace(state, client.device) && 'join',
    handle(request, { state, client, ports }) {
      const ownPlace = ownPlaceOf(state, client.device)
      if (ownPlace) return ok(takeOwnPlace(state, ownPlace, client))
      const joined = join(state, client.device, request)
      return joined.ok && policyOf(state).isSet && isInLobby(state)
        ? start(joined.value, ports.random)
        : joined
    },
  }),
  leave: row({
    fields: {},
    who: 'anyone',
    handle(_, { state, client }) {
      const person = personWith(state, client.device)
      return ok(person ? leave(state, person) : state)
    },
  }),
  claim: row({
    fields: { player: z.nullable(player), name: z.optional(z.string()) },
    who: 'anyone',
    asksForPlace: (request) => request.player !== null,
    limit: (request, { state, client }) =>
      request.player !== null && !ownPlaceOf(state, client.device) && 'claim',
    handle: (request, { state, presence, client }) =>
      claim(state, presence, client, request.player, request.name),
  }),
  move: row({
    // `game`, `epoch` and `step` say which position the move was chosen in.
    fields: {
      game: z.int(),
      epoch: z.optional(z.int()),
      step: z.int().check(z.minimum(0)),
      move: moveSchema,
    },
    who: 'seated',
    inSetGame: always,
    handle: (request, { state, seat, ports }) => playMove(state, seat, request, ports.stack),
  }),
  hint: row({
    fields: {},
    who: 'anyone',
    inSetGame: always,
    handle: (_, { tables, actor }) => answered(tables.sendHint(actor)),
  }),
  playOut: row({
    fields: {},
    who: 'seated',
    inSetGame: always,
    handle: (_, { state, seat, ports }) => playOut(state, seat, ports.random),
  }),
  skip: row({
    fields: {},
    who: 'seated',
    when: 'inGame',
    inSetGame: always,
    handle(_, { state, table, tables }) {
      if (!policyOf(state).isBrisk) return fail('noSkipping')
      tables.of(must(table)).skip()
      return ok(null)
    },
  }),
  takeBack: row({ fields: {}, who: 'seated', handle: (_, { state, seat }) => takeBack(state, seat) }),
  settleClaim: row({
    fields: { claim: z.int(), approve: z.boolean() },
    // Each claim has its own judges.
    who: 'anyone',
    handle: ({ claim: id, approve }, { state, presence, door, client, now }) =>
      settleReturn(state, door.returns, client.device, { id, approve, now }) ??
      settleClaim(state, presence, client, id, approve),
  }),
  dress: row({
    fields: { character },
    who: 'anyone',
    inSetGame: always,
    limit: () => 'character',
    handle: (request, { state, client }) => setCharacter(state, client.device, request.character),
  }),
  react: row({
    fields: { reaction: z.enum(REACTIONS) },
    who: 'anyone',
    inSetGame: always,
    handle: ({ reaction }, { state, reactions, actor }) => answered(reactions.take(state, actor, reaction)),
  }),
  pause: row({
    fields: { paused: z.boolean() },
    who: 'anyone',
    when: 'inGame',
    inSetGame: always,
    limit: ({ paused }) => paused && 'pause',
    handle: ({ paused }, { state, table, client }) => pause(state, must(table), client.device, paused),
  }),
  watch: row({
    fields: { table: z.nullable(z.int().check(z.minimum(1))) },
    who: 'anyone',
    handle: ({ table }, { state, client }) => watch(state, client, table),
  }),
  predict: row({
    fields: { game: z.int(), player, name: z.optional(z.string()) },
    who: 'anyone',
    limit: () => 'predict',
    handle: (request, { state, client }) => predict(state, client.device, request),
  }),
  settleForfeit: row({
    fields: { forfeit: z.int(), pass: z.boolean() },
    who: 'anyone',
    handle: ({ forfeit, pass }, { state, client }) => settleForfeit(state, client.device, forfeit, pass),
  }),
  readBook: row({
    // Null is all time. Without a year, it is the latest in which there was an evening.
    fields: { year: z.nullish(z.int()) },
    who: 'anyone',
    handle({ year }, { state, regulars, door, client, now }) {
      if (!regulars.exists) return fail('noBook')
      if (!door.allows(state, client, 'book', now)) return fail('tooOften')
      void regulars.sendPage(client, year)
      return ok(null)
    },
  }),
  declineBackup: row({
    fields: {},
    who: 'anyone',
    handle: (_, { state, client }) => ok(withoutBackup(state, client.device)),
  }),
  startAfresh: row({
    fields: {},
    who: 'anyone',
    inSetGame: always,
    handle(_, { state, presence, now, ports }) {
      if (desertedFrom(state, presence) > now) return fail('notDeserted')
      ports.store.setAside()
      return ok(startedAfresh(state))
    },
  }),
  newCode: row({
    fields: {},
    who: 'owner',
    handle: (_, { state, ports }) => ok(withNewCode(state, ports.secrets)),
  }),
  setWifi: row({
    fields: { wifi: z.nullable(wifiSchema) },
    who: 'owner',
    handle({ wifi }, { state, invitation }) {
      if (!policyOf(state).isShared) return fail('notShared')
      invitation.wifi = wifi
      return ok(state)
    },
  }),
  checkNetwork: row({
    fields: {},
    who: 'owner',
    handle(_, { state, ports, client }) {
      if (!ports.reportNetwork || !policyOf(state).isShared) return fail('notShared')
      void ports.reportNetwork().then((report) => client.connection.send({ type: 'network', ...report }))
      return ok(null)
    },
  }),
  endEvening: row({ fields: {}, who: 'owner', handle: (_, { state }) => endEvening(state) }),
  reseat: row({
    // Every seated player in their new order, or null to shuffle them.
    fields: { order: z.nullable(z.array(player)) },
    who: 'owner',
    when: 'betweenGames',
    handle: ({ order }, { state, ports }) => reseat(state, order, ports.random),
  }),
  start: row({
    // Anyone who has been away for a minute is left out, unless `withAway` is true.
    fields: { withAway: z.optional(z.boolean()), split: z.optional(z.boolean()) },
    who: 'owner',
    when: 'betweenGames',
    handle: (request, { state, ports }) => startRound(state, request, ports.random),
  }),
  callTime: row({
    fields: { table: z.int() },
    who: 'owner',
    handle: ({ table }, { state, ports }) => callTime(state, table, ports.random),
  }),
  toLobby: row({ fields: {}, who: 'owner', handle: (_, { state }) => ok(abandon(state)) }),
  setRules: row({
    fields: { rules: writtenRulesSchema },
    who: 'owner',
    when: 'betweenGames',
    handle: ({ rules }, { state }) => setRules(state, rules),
  }),
  configure: row({
    fields: { settings: z.partial(tableSettingsSchema) },
    who: 'owner',
    inSetGame: ({ settings }) => Object.keys(settings).every((name) => name === 'botSpeed'),
    handle: ({ settings }, { state }) => ok({ ...state, settings: { ...state.settings, ...settings } }),
  }),
  setForfeits: row({
    fields: { forfeits: z.array(z.string()), add: z.optional(z.boolean()) },
    who: 'owner',
    handle: ({ forfeits, add }, { state }) => setOwnForfeits(state, forfeits, add),
  }),
  addBot: row({
    fields: { level },
    who: 'owner',
    when: 'betweenGames',
    handle: (request, { state }) => addBot(state, request.level),
  }),
  addPerson: row({
    fields: { name: z.string(), character: z.catch(z.optional(character), null) },
    who: 'owner',
    when: 'betweenGames',
    handle: (request, { state, ports }) =>
      addPerson(state, deviceIdOf(ports.secrets.newToken()), request.name, request.character),
  }),
  curtain: row({
    // Lifts it for a player, or with null lowers it.
    fields: { player: z.nullable(player), hold: z.optional(z.boolean()) },
    who: 'sharedScreen',
    when: 'inGame',
    inSetGame: always,
    handle(request, { state, curtain }) {
      const refusal = curtain.ask(state, request.player, request.hold)
      return refusal ? fail(refusal) : ok(state)
    },
  }),
  setLevel: row({
    fields: { player, level },
    who: 'owner',
    when: 'betweenGames',
    handle: (request, { state }) => setLevel(state, request.player, request.level),
  }),
  remove: row({
    fields: { player },
    who: 'owner',
    handle: (request, { state }) => remove(state, request.player),
  }),
  assist: row({
    fields: { player, assisted: z.boolean() },
    who: 'owner',
    handle: (request, { state }) => assist(state, request.player, request.assisted),
  }),
  handToBot: row({
    fields: { player },
    who: 'owner',
    handle: (request, { state }) => handToBot(state, request.player),
  }),
  askBackup: row({
    fields: { player: z.nullable(player) },
    who: 'owner',
    handle: (request, { state, presence }) => askBackup(state, presence, request.player),
  }),
  handOver: row({
    fields: {},
    who: 'owner',
    inSetGame: always,
    handle: (_, { backup }) => answered(backup?.beginHandOver() ? null : 'noBackup'),
  }),
}

type Rows = typeof REQUESTS
type SchemaOf<Type extends string, Shape> = Shape extends Fields
  ? z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Shape>
  : never
type RequestSchema = { [Type in keyof Rows]: SchemaOf<Type, Rows[Type]['fields']> }[keyof Rows]

export const requestSchema = z.discriminatedUnion(
  'type',
  Object.entries(REQUESTS).map(([type, { fields }]) =>
    z.object({ type: z.literal(type), ...fields }),
  ) as unknown as [RequestSchema],
)
export type Request = z.infer<RequestSchema>

/** Checks a request against its row, and carries it out. The party has still to save and tell the outcome. */
export function carryOut(request: Request, client: Client, state: PartyState, services: Services): Outcome {
  const { who, when, inSetGame, asksForPlace, limit, handle } = REQUESTS[request.type] as Row<Fields>
  const { door, curtain, ports } = services
  const actor = curtain.actor(state, client)
  const table = tableShownTo(state, client)
  const context = {
    ...services,
    state,
    now: ports.clock.now(),
    client,
    actor,
    table,
    seat: seatWith(state, actor.device),
  }

  if (asksForPlace?.(request) && door.isBarred(state, client, context.now)) return fail('needsApproval')
  if (policyOf(state).isSet && !inSetGame?.(request)) return fail('setGame')
  const refusal = WHO[who](context)
  if (refusal) return fail(refusal)
  if (when === 'inGame' && !(table && isInPlay(table))) return fail('noGame')
  if (when === 'betweenGames' && isPlaying(state)) return fail('gameInProgress')

  const outcome = handle(request, when === 'betweenGames' ? { ...context, state: toLobby(state) } : context)
  const counted = outcome.ok && outcome.value !== state && limit?.(request, context)
  return counted && !door.allows(state, client, counted, context.now) ? fail('tooOften') : outcome
}
