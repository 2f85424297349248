import * as z from 'zod/mini'

/** A moment as its own wall clock showed it, such as 2027-03-14T21:30:00-08:00. */
export const localTimeSchema = z.iso.datetime({ offset: true })

/** What the one game of a set table is: the daily deal of the date that it was dealt on, or a rung of the ladder. */
export const challengeSchema = z.union([
  z.object({ dealtAt: localTimeSchema }),
  z.object({ rung: z.string().check(z.maxLength(40)) }),
])
export type Challenge = z.infer<typeof challengeSchema>
