import * as z from 'zod'
import { keep, recall } from '@renderer/ui/browser-storage'

const KEY = 'tens-and-twos/visit'

/** Which table a window is at or on its way to, and how it is to get in. */
const destinationSchema = z.object({
  address: z.string(),
  /** Null in a browser, which learns it from the table. */
  tableId: z.string().nullable(),
  /** Given by the preload, for a table of this app's own. */
  ownerToken: z.string().nullable(),
  watching: z.boolean(),
  /** Another tab may be using the browser's seat, so this one leaves its token alone until it is asked to play. */
  secondTab: z.boolean().optional(),
  /** The table's code, as it was scanned or typed, until the host has answered it. */
  code: z.string().optional(),
  /** The address comes from an advert, so only the table that was looked for will do there. */
  advertised: z.boolean().optional(),
  /** The app is going back to a table that may have moved since. */
  returning: z.boolean().optional(),
  /** The id of the table that this window was last let in at. */
  wasAt: z.string().optional(),
})
export type Destination = z.infer<typeof destinationSchema>

export const saveDestination = (to: Destination | null): void => keep('sessionStorage', KEY, to)

/** Where this window was before it was reloaded. */
export function savedDestination(): Destination | null {
  return destinationSchema.safeParse(recall('sessionStorage', KEY)).data ?? null
}
