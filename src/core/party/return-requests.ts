/** A request lapses this long after its asker last tried to come in. */
const ASKING_MS = 60_000
/** After a refusal the owner is left in peace for this long. */
export const REFUSED_MS = 300_000

/** Who is asking the owner to lift a removal, by that removal's id. An asker who has been turned away has no token, so none of it is saved. */
export class ReturnRequests {
  private readonly asking = new Map<number, { address: string; until: number }>()
  private readonly refusedUntil = new Map<number, number>()

  /** Gives false if the owner has lately refused. */
  ask(removal: number, address: string, now: number): boolean {
    if (now < (this.refusedUntil.get(removal) ?? -Infinity)) return false
    this.asking.set(removal, { address, until: now + ASKING_MS })
    return true
  }

  refuse(removal: number, now: number): void {
    this.asking.delete(removal)
    this.refusedUntil.set(removal, now + REFUSED_MS)
  }

  /** Where the request comes from, if there is one. */
  addressOf(removal: number, now: number): string | undefined {
    const request = this.asking.get(removal)
    return request && now < request.until ? request.address : undefined
  }

  get lapseTimes(): number[] {
    return [...this.asking.values()].map(({ until }) => until)
  }
}
