// A browser keeps its storage by address, so what it has is carried to a table's new host by hand. It goes in the
// fragment, which is never sent to a server, and is taken out of the address bar on arrival.
import * as z from 'zod/mini'
import { parseJson } from '@core/base/faults'
import { preferencesSchema } from '@core/library/shared/preferences'
import type { Destination } from './destination'
import { usePreferences } from './preferences'
import { useVisit } from './visit'

const transferSchema = z.object({
  preferences: preferencesSchema,
  watching: z.boolean(),
  secondTab: z.optional(z.boolean()),
})

/** The page at `address`, for this tab as it is now. Of the browser's tokens, only this table's goes. */
export function transferUrl(address: string, table: string): string {
  const { chosen } = usePreferences()
  const { watching = false, secondTab } = useVisit().destination ?? {}
  const preferences = { ...chosen, seats: chosen.seats.filter((seat) => seat.table === table) }
  const transfer: z.infer<typeof transferSchema> = { preferences, watching, secondTab }
  return `http://${address}/#${new URLSearchParams({ moved: JSON.stringify(transfer) })}`
}

/** Where this tab is to carry on, if it has come from an earlier host. Nothing that was stored here is lost. */
export function receiveTransfer(): Destination | null {
  const packed = new URLSearchParams(location.hash.slice(1)).get('moved')
  history.replaceState(null, '', location.pathname)
  const transfer = transferSchema.safeParse(parseJson(packed ?? '')).data
  if (!transfer) return null

  const preferences = usePreferences()
  const { preferences: brought, ...visiting } = transfer
  const { seats, ruleSets } = preferences.chosen
  const byText = [...ruleSets, ...brought.ruleSets].map((rules) => [JSON.stringify(rules), rules] as const)
  preferences.change({ ...brought, seats, ruleSets: [...new Map(byText).values()] })
  for (const seat of brought.seats.slice(0, 1)) preferences.keepSeat(seat)
  return { address: location.host, tableId: null, ownerToken: null, ...visiting }
}
