import * as z from 'zod/mini'

/** The parts of the editor and of the Rules page, in the order that a newcomer needs them. */
export const SECTIONS = ['goal', 'turn', 'special', 'setUp', 'endgame'] as const

/** Where an option is edited and explained. Those in `cards` are set rank by rank. */
export type Section = (typeof SECTIONS)[number] | 'cards'

/** One row of `OPTIONS`. */
export interface OptionRow<Value = unknown> {
  section: Section
  schema: z.ZodMiniType<Value>
  /** All that it can be, unless there is too much to list. */
  values?: readonly NonNullable<Value>[]
  /** What it means when rules leave it out. An option with none gets its value from the preset. */
  absent?: NonNullable<Value>
  /** The one way of writing a value that can be written in several. */
  tidy?(value: NonNullable<Value>): NonNullable<Value>
}

export function toggle(section: Section): OptionRow<boolean> {
  return { section, schema: z.boolean(), values: [false, true] }
}

export function range(section: Section, least: number, most: number): OptionRow<number> {
  const values = Array.from({ length: most - least + 1 }, (_, step) => least + step)
  return { section, schema: z.int().check(z.minimum(least), z.maximum(most)), values }
}

export function oneOf<const Value extends string | number>(
  section: Section,
  values: readonly Value[],
): OptionRow<Value> {
  return { section, schema: z.literal(values), values }
}

/** An option that rules may leave out, as they do while it has its `absent` value. */
export function optional<Value>(
  absent: NoInfer<NonNullable<Value>>,
  row: OptionRow<Value>,
): OptionRow<Value | undefined> & { schema: z.ZodMiniOptional<z.ZodMiniType<Value>> } {
  return { ...row, schema: z.optional(row.schema), absent }
}
