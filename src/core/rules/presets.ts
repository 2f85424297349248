import * as z from 'zod/mini'
import { asMessage, because } from '@core/base/cause'
import { nameSchema } from '@core/base/names'
import { tidied } from './cards'
import { causeOfConflict } from './conflicts'
import {
  MAX_PLAYERS,
  OPTION_NAMES,
  OPTIONS,
  type Options,
  optionsSchema,
  seatLimit,
  tidyOptions,
} from './options'

export const PRESET_IDS = ['tens-and-twos', 'four-down', 'idiot', 'classic', 'party'] as const
export type PresetId = (typeof PRESET_IDS)[number]
export const DEFAULT_PRESET: PresetId = 'tens-and-twos'

export const presetIdSchema = z.enum(PRESET_IDS)

const tensAndTwos: Options = {
  tableCards: 3,
  handSize: 3,
  layout: 'dealt',
  rearrangeTurns: 0,
  openingLead: 'any',
  powers: { 2: 'reset', T: 'burn' },
  fourOfAKind: 'burnPile',
  chanceDraw: false,
  quickDraw: true,
  freePickUp: true,
  faceUpPenalty: true,
  ending: 'firstOut',
  decks: 1,
  jokers: false,
  cutIn: false,
}

const fourDown: Options = {
  ...tensAndTwos,
  tableCards: 4,
  layout: 'choose',
  openingLead: 'lowest',
  powers: { 2: 'burn', T: 'resetAgain' },
  quickDraw: false,
  freePickUp: false,
  faceUpPenalty: false,
}

const idiot: Options = {
  ...tensAndTwos,
  handSize: 7,
  layout: 'stack',
  rearrangeTurns: 3,
  fourOfAKind: 'burnFour',
  chanceDraw: true,
  quickDraw: false,
  freePickUp: false,
  faceUpPenalty: false,
}

const classic: Options = { ...tensAndTwos, layout: 'choose', quickDraw: false, ending: 'lastLeft' }

const party: Options = {
  ...classic,
  powers: { 2: 'reset', 3: 'mirror', 7: 'lower', 8: 'skip', T: 'burn' },
  jokers: true,
  cutIn: true,
}

interface Preset {
  name: string
  options: Options
  /** What the lobby changes when more players sit down than the options have cards for. */
  whenCrowded?: Partial<Options>
}

export const PRESETS: Readonly<Record<PresetId, Preset>> = {
  'tens-and-twos': { name: "10's & 2's", options: tensAndTwos },
  'four-down': { name: 'Four Down', options: fourDown, whenCrowded: { tableCards: 3 } },
  idiot: { name: 'Idiot', options: idiot },
  classic: { name: 'Classic', options: classic },
  party: { name: 'Party', options: party },
}

/** Every option written out, with the preset that they started from, and the name that they go by if they have one. */
export const rulesSchema = z
  .extend(optionsSchema, { preset: presetIdSchema, name: z.catch(z.optional(nameSchema), undefined) })
  .check(z.overwrite(tidyOptions))
  .check((context) => {
    const cause = context.issues.length === 0 && causeOfConflict(context.value)
    if (cause) context.issues.push({ code: 'custom', message: asMessage(cause), input: context.value })
  })
export type Rules = z.infer<typeof rulesSchema>

export function presetRules(preset: PresetId): Rules {
  return { preset, ...PRESETS[preset].options }
}

const presetAndOverrides = z.pipe(
  z.transform((written) => (typeof written === 'string' ? { preset: written } : written)),
  z.looseObject({ preset: presetIdSchema }),
)

/** Rules as people write them: a preset's id, or an object with `preset` and any options to override. */
export const writtenRulesSchema = z.pipe(
  z.pipe(
    presetAndOverrides,
    z.transform((written, context): unknown => {
      const rules: Record<string, unknown> = { ...suppliedBy(written.preset), ...written }
      for (const option of ['powers', 'notOn']) {
        const rank = repeatedRank(rules[option])
        if (rank === undefined) continue
        const message = asMessage(because('key.repeated'))
        context.issues.push({ code: 'custom', path: [option, rank], message, input: written })
      }
      return {
        ...rules,
        powers: byTidyRank(rules.powers),
        notOn: byTidyRank(rules.notOn, tidyRanks),
        notLast: tidyRanks(rules.notLast),
      }
    }),
  ),
  rulesSchema,
)

/** An option that has an `absent` value is never taken from the preset, so a stored game outlives changes to that. */
function suppliedBy(preset: PresetId): Record<string, unknown> {
  const supplied = OPTION_NAMES.filter((name) => OPTIONS[name].absent === undefined)
  return Object.fromEntries(supplied.map((name) => [name, PRESETS[preset].options[name]]))
}

/** A rank in a list may be typed as a number, such as 10. */
const tidyRanks = (ranks: unknown): unknown =>
  Array.isArray(ranks) ? ranks.map((rank) => tidied(typeof rank === 'number' ? String(rank) : rank)) : ranks

/** The second of two keys that name one rank, such as `10` and `T`. */
function repeatedRank(byRank: unknown): string | undefined {
  const seen = new Set<string>()
  return Object.keys(typeof byRank === 'object' ? (byRank ?? {}) : {}).find(
    (rank) => seen.size === seen.add(tidied(rank)).size,
  )
}

function byTidyRank(byRank: unknown, tidyValue = (value: unknown): unknown => value): unknown {
  if (typeof byRank !== 'object' || byRank === null || Array.isArray(byRank)) return byRank
  return Object.fromEntries(Object.entries(byRank).map(([rank, value]) => [tidied(rank), tidyValue(value)]))
}

function crowded(rules: Rules): Rules {
  return { ...rules, ...PRESETS[rules.preset].whenCrowded }
}

/** The rules that a lobby deals by when it has this many players. */
export function rulesFor(rules: Rules, players: number): Rules {
  return players > seatLimit(rules) ? crowded(rules) : rules
}

/** How many players a lobby with these rules can take. */
export function lobbyLimit(rules: Rules): number {
  return Math.max(seatLimit(rules), seatLimit(crowded(rules)))
}

/** The smallest change that seats this many: a second deck, and then a smaller deal. */
export function roomFor(rules: Rules, players: number): Rules {
  if (lobbyLimit(rules) >= Math.min(players, MAX_PLAYERS)) return rules
  if (rules.decks === 1) return roomFor({ ...rules, decks: 2 }, players)
  if (rules.tableCards > 3) return roomFor({ ...rules, tableCards: 3 }, players)
  const smaller = rules.extraCards ? { extraCards: rules.extraCards - 1 } : { handSize: rules.handSize - 1 }
  return roomFor(tidyOptions({ ...rules, ...smaller }), players)
}
