/** After this long, a router may have given someone's address to another device. */
export const SAME_DEVICE_MS = 600_000

/** A browser that asks for a place: where it is, when it came, and who it has joined as, if anyone. */
export interface Claimant {
  address: string
  arrivedAt: number
  person?: number
}

/**
 * Which people have come from which address, to tell a new browser on someone's own device from another device.
 * It is never saved, since the same address may mean another device after a restart or on another network.
 */
export class AddressBook {
  /** For each address, when each person was first seen at it. */
  private readonly users = new Map<string, Map<number, number>>()
  private readonly latest = new Map<number, string>()

  note(person: number, address: string, now: number): void {
    const users = this.users.get(address) ?? new Map<number, number>()
    if (!users.has(person)) this.users.set(address, users.set(person, now))
    this.latest.set(person, address)
  }

  forget(): void {
    this.users.clear()
    this.latest.clear()
  }

  /** Whether a claimant is on the device that this person was using until `leftAt`. */
  isSameDevice(person: number, leftAt: number, { address, arrivedAt, person: joinedAs }: Claimant): boolean {
    if (this.latest.get(person) !== address || arrivedAt > leftAt + SAME_DEVICE_MS) return false
    // Someone who has lost their token may well join anew before they think of asking.
    return [...(this.users.get(address) ?? [])].every(
      ([user, firstSeenAt]) => user === person || (user === joinedAs && firstSeenAt >= leftAt),
    )
  }
}
