import * as z from 'zod/mini'
import type { Preferences } from '@core/library/shared/preferences'
import { addressSchema } from '@core/party/shared/view'

/** Where a window sits at someone else's table. */
export const guestPlaceSchema = z.object({
  address: addressSchema,
  table: z.string().check(z.maxLength(100)),
  token: z.string().check(z.maxLength(100)),
  key: z.optional(z.string().check(z.maxLength(100))),
})
export type GuestPlace = z.infer<typeof guestPlaceSchema>

/** All that a backup's window learns of the copy. With `noCopy` the host could not be reached for the first one. */
export type StandbyStatus = 'mirroring' | 'hostLost' | 'noCopy' | 'unreadable'

/** This computer now hosts the table. `setAside` is where its own saved table went, if it had one. */
export interface TakenTable {
  address: string
  token: string
  setAside: string | null
}

/** A table of this computer's has been handed to another, with its owner staying or not, or has been found at one. */
export type HowMoved = 'handedOver' | 'left' | 'gaveWay'

export interface MovedTable {
  how: HowMoved
  table: string
  name: string
  address: string
  /** Where this computer's save went. */
  setAside: string
  isSeated: boolean
  /** With the seat there, and the way back to it. */
  preferences: Preferences
}
