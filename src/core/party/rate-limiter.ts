/** So many at once, and then so many each second. */
export interface Rate {
  burst: number
  perSecond: number
}

/** A token bucket for each of those who draw on it, such as each address. */
export class RateLimiter {
  private readonly buckets = new Map<string, { left: number; at: number }>()
  private sweepAt = 64

  constructor(private readonly rate: Rate) {}

  /** Gives false, and takes nothing, if there is none left. */
  take(who: string, now: number): boolean {
    const left = this.left(who, now)
    if (left < 1) return false
    this.buckets.set(who, { left: left - 1, at: now })
    if (this.buckets.size > this.sweepAt) this.sweep(now)
    return true
  }

  giveBack(who: string, now: number): void {
    this.buckets.set(who, { left: this.left(who, now) + 1, at: now })
  }

  private left(who: string, now: number): number {
    const { burst, perSecond } = this.rate
    const bucket = this.buckets.get(who)
    return bucket ? Math.min(burst, bucket.left + ((now - bucket.at) * perSecond) / 1000) : burst
  }

  /** A full bucket is the same as none. */
  private sweep(now: number): void {
    for (const who of this.buckets.keys())
      if (this.left(who, now) === this.rate.burst) this.buckets.delete(who)
    this.sweepAt = 64 + 2 * this.buckets.size
  }
}
