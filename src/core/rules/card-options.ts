import * as z from 'zod/mini'
import { because, mustBe } from '@core/base/cause'
import { JOKER, type Rank, RANKS, rankSchema } from './cards'
import { optional, type OptionRow } from './option-rows'
import { type Power, POWER_NAMES } from './power-table'

/** What a joker does, unless the rules say otherwise. */
export const JOKER_POWERS: readonly Power[] = ['mirror', 'reverse']

const powerSchema = z.enum(POWER_NAMES)
const powersSchema = z.partialRecord(
  rankSchema,
  z.union([powerSchema, z.array(powerSchema)], {
    error: mustBe(because('wanted.someOf', { values: POWER_NAMES.map((power) => `"${power}"`).join(', ') })),
  }),
)
type Powers = z.infer<typeof powersSchema>

const inOrder = (ranks: readonly Rank[]): Rank[] => RANKS.filter((rank) => ranks.includes(rank))

/** Each power once, in the table's order, with none that stands for two. */
export function spelledOut(given: readonly Power[]): Power[] {
  const all = given.flatMap((power) => (power === 'resetAgain' ? ['reset', 'again'] : power))
  return POWER_NAMES.filter((power) => all.includes(power))
}

/** The one spelling of a rank's powers, in which `resetAgain` stands for its two. */
function tidyList(given: Power | Power[]): Power[] {
  const list = spelledOut([given].flat())
  return list.join() === 'reset,again' ? ['resetAgain'] : list
}

function tidyPowers(powers: Powers): Powers {
  const entries = RANKS.flatMap((rank) => {
    const usual = rank === JOKER ? JOKER_POWERS : []
    const list = tidyList(powers[rank] ?? [...usual])
    return list.join() === usual.join() ? [] : [[rank, list.length === 1 ? list[0] : list]]
  })
  return Object.fromEntries(entries) as Powers
}

/** The rows of `OPTIONS` that are set rank by rank. */
export const CARD_OPTIONS = {
  powers: {
    section: 'cards',
    schema: powersSchema,
    tidy: tidyPowers,
  } as OptionRow<Powers>,
  notOn: optional(
    {},
    {
      section: 'cards',
      schema: z.partialRecord(rankSchema, z.array(rankSchema)),
      tidy: (bars) =>
        Object.fromEntries(
          RANKS.flatMap((rank) => (bars[rank]?.length ? [[rank, inOrder(bars[rank])]] : [])),
        ),
    },
  ),
  notLast: optional([], { section: 'cards', schema: z.array(rankSchema), tidy: inOrder }),
}

export type CardOption = keyof typeof CARD_OPTIONS
