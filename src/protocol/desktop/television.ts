// A television's window has no preload, so all that it needs to know comes in its address's fragment.
import * as z from 'zod/mini'
import { parseJson } from '@core/base/faults'
import { preferencesSchema } from '@core/library/shared/preferences'

/** Where the party is, and the code that lets a watcher in. It holds no token. */
export const televisedSchema = z.object({
  address: z.string().check(z.maxLength(300)),
  code: z.string().check(z.maxLength(20)),
})
export type Televised = z.infer<typeof televisedSchema>

/** The preferences that the app's television takes from the app. Parsing drops the rest, such as the tokens. */
export const lookSchema = z.pick(preferencesSchema, {
  language: true,
  theme: true,
  fourColour: true,
  largePrint: true,
  reduceMotion: true,
  reactions: true,
})

const fragmentSchema = z.extend(televisedSchema, { look: z.optional(lookSchema) })
type Fragment = z.infer<typeof fragmentSchema>

export const televisionFragment = (told: Fragment): string =>
  `#${new URLSearchParams({ television: JSON.stringify(told) })}`

export function televisionIn(fragment: string): Fragment | undefined {
  const packed = new URLSearchParams(fragment.slice(1)).get('television')
  return fragmentSchema.safeParse(parseJson(packed ?? '')).data
}
