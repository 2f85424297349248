const MINUTE_MS = 60_000
const DAY_MS = 24 * 60 * MINUTE_MS

/** A moment as this computer's clock shows it, with the zone that it is in. */
export function localTime(now: Date): string {
  const ahead = -Math.round(now.getTimezoneOffset())
  const onTheWall = new Date(now.getTime() + ahead * MINUTE_MS).toISOString().slice(0, 19)
  const offset = new Date(Math.abs(ahead) * MINUTE_MS).toISOString().slice(11, 16)
  return `${onTheWall}${ahead < 0 ? '-' : '+'}${offset}`
}

/** The date of a local time, such as 2027-03-14. */
export const dateOf = (time: string): string => time.slice(0, 10)

/** Dates as consecutive numbers, which no change of the clocks can stretch. */
export const dayOf = (time: string): number => Date.parse(dateOf(time)) / DAY_MS

export const dateOfDay = (day: number): string => dateOf(new Date(day * DAY_MS).toISOString())

/** The day that it was at `time` in the zone of `elsewhere`. */
export function dayAsIn(time: string, elsewhere: string): number {
  const aheadMs = Date.parse(`${elsewhere.slice(0, 19)}Z`) - Date.parse(elsewhere)
  return Math.floor((Date.parse(time) + aheadMs) / DAY_MS)
}
