import { tidyCode } from './shared/code'
import type { Denial } from './shared/entry'

/** An address that sends so many different wrong codes in so long has its codes refused for `refusedMs`. */
export const GUESSING = { codes: 5, withinMs: 60_000, refusedMs: 120_000 }

/** Checks the codes that strangers offer, and makes guessing hopeless. */
export class CodeGuard {
  private wrong: { address: string; code: string; at: number }[] = []
  private readonly refusedUntil = new Map<string, number>()

  /** Null if this is the party's code, and its address may offer one. */
  check(typed: string, partyCode: string, address: string, now: number): Denial | null {
    const code = tidyCode(typed)
    if (code === '') return { reason: 'needsCode' }
    for (const [other, until] of this.refusedUntil) if (until <= now) this.refusedUntil.delete(other)
    if (!this.refusedUntil.has(address)) {
      if (code === partyCode) return null
      this.noteWrong(code, address, now)
    }
    const until = this.refusedUntil.get(address)
    return { reason: 'needsCode', ...(until && { waitSeconds: Math.ceil((until - now) / 1000) }) }
  }

  private noteWrong(code: string, address: string, now: number): void {
    const recent = this.wrong.filter(
      (guess) => guess.at > now - GUESSING.withinMs && !(guess.address === address && guess.code === code),
    )
    this.wrong = [...recent, { address, code, at: now }]
    if (this.wrong.filter((guess) => guess.address === address).length >= GUESSING.codes)
      this.refusedUntil.set(address, now + GUESSING.refusedMs)
  }
}
