import * as z from 'zod/mini'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { MOVE_REFUSALS, moveSchema } from '@core/engine/shared/moves'
import { writtenRulesSchema } from '@core/rules/presets'
import { CHARACTERS, REACTIONS } from './characters'
import { tableSettingsSchema } from './view'

const player = z.int()
const character = z.nullable(z.enum(CHARACTERS))

/** All that a table can be asked. */
export const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), name: z.string(), character: z.catch(z.optional(character), null) }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('claim'), player: z.nullable(player), name: z.optional(z.string()) }),
  // `game`, `epoch` and `step` say which position the move was chosen in.
  z.object({
    type: z.literal('move'),
    game: z.int(),
    epoch: z.optional(z.int()),
    step: z.int().check(z.minimum(0)),
    move: moveSchema,
  }),
  z.object({ type: z.literal('hint') }),
  z.object({ type: z.literal('playOut') }),
  z.object({ type: z.literal('takeBack') }),
  z.object({ type: z.literal('settleClaim'), claim: z.int(), approve: z.boolean() }),
  z.object({ type: z.literal('dress'), character }),
  z.object({ type: z.literal('react'), reaction: z.enum(REACTIONS) }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('declineBackup') }),
  z.object({ type: z.literal('startAfresh') }),
  // The rest are the owner's.
  z.object({ type: z.literal('newCode') }),
  z.object({ type: z.literal('endEvening') }),
  // Every seated player in their new order, or null to shuffle them.
  z.object({ type: z.literal('reseat'), order: z.nullable(z.array(player)) }),
  // Anyone who has been away for a minute is left out, unless `withAway` is true.
  z.object({ type: z.literal('start'), withAway: z.optional(z.boolean()) }),
  z.object({ type: z.literal('toLobby') }),
  z.object({ type: z.literal('setRules'), rules: writtenRulesSchema }),
  z.object({ type: z.literal('configure'), settings: z.partial(tableSettingsSchema) }),
  z.object({ type: z.literal('addBot'), level: z.enum(BOT_LEVELS) }),
  z.object({ type: z.literal('addPerson'), name: z.string() }),
  // Lifts it for a player, or with null lowers it.
  z.object({ type: z.literal('curtain'), player: z.nullable(player), hold: z.optional(z.boolean()) }),
  z.object({ type: z.literal('setLevel'), player, level: z.enum(BOT_LEVELS) }),
  z.object({ type: z.literal('remove'), player }),
  z.object({ type: z.literal('assist'), player, assisted: z.boolean() }),
  z.object({ type: z.literal('handToBot'), player }),
  z.object({ type: z.literal('askBackup'), player: z.nullable(player) }),
  z.object({ type: z.literal('handOver') }),
])
export type Request = z.infer<typeof requestSchema>
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>

/** Every reason for which a request is refused: the table's own, and then the rules'. */
export const REFUSALS = [
  'malformed',
  'helloFirst',
  'hostFault',
  'nameMissing',
  'nameTooLong',
  'nameNotText',
  'nameTaken',
  'tableFull',
  'tableLocked',
  'needsApproval',
  'notDeserted',
  'ownerOnly',
  'notSeated',
  'alreadySeated',
  'seatInUse',
  'noSuchPlayer',
  'noSuchClaim',
  'ownClaim',
  'noStandIns',
  'ownScreens',
  'gameInProgress',
  'noGame',
  'tooFewPlayers',
  'tooManyPeople',
  'tooLate',
  'noHints',
  'tooOften',
  'nothingToDecide',
  'noTakeBack',
  'setGame',
  'needsApp',
  'noBackup',
  'moving',
  ...MOVE_REFUSALS,
] as const
export type Refusal = (typeof REFUSALS)[number]
