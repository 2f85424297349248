import * as z from 'zod/mini'
import { keep, recall } from '@renderer/ui/browser-storage'

const KEY = 'tens-and-twos/visit'

/** Which table a window is at or on its way to, and how it is to get in. */
const destinationSchema = z.object({
  address: z.string(),
  /** Null in a browser, which learns it from the table. */
  tableId: z.nullable(z.string()),
  /** Given by the preload, for a table of this app's own. */
  ownerToken: z.nullable(z.string()),
  watching: z.boolean(),
  /** Another tab may be using the browser's seat, so this one leaves its token alone until it is asked to play. */
  secondTab: z.optional(z.boolean()),
  /** This window was opened to show the party to the room. It takes no seat, and leaving closes it. */
  television: z.optional(z.boolean()),
  /** The table's code, as it was scanned or typed, until the host has answered it. */
  code: z.optional(z.string()),
  /** The address comes from an advert, so only the table that was looked for will do there. */
  advertised: z.optional(z.boolean()),
  /** The app is going back to a table that may have moved since. */
  returning: z.optional(z.boolean()),
  /** The number of the game that this window has turned to, in a round at several tables. */
  watchedGame: z.optional(z.int()),
  /** The id of the table that this window was last let in at. */
  wasAt: z.optional(z.string()),
})
export type Destination = z.infer<typeof destinationSchema>

export const saveDestination = (to: Destination | null): void => keep('sessionStorage', KEY, to)

/** Where this window was before it was reloaded. */
export function savedDestination(): Destination | null {
  return destinationSchema.safeParse(recall('sessionStorage', KEY)).data ?? null
}
