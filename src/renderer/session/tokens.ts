import type { TableView } from '@core/party/shared/view'
import { usePreferences } from './preferences'
import type { KeyedCredentials } from './table-socket'

/**
 * Which token this tab uses at a table, and which the browser or the app keeps for it. A kept token is never offered
 * without the key that came with it, so only the table that issued it can ever be sent it, or replace it.
 */
export class Tokens {
  private readonly preferences = usePreferences()
  /** The table that was last reached, and the token that it was offered or has issued. */
  private reached: (KeyedCredentials & { table: string }) | null = null
  private isWelcomed = false

  /** With `secondTab`, the kept token only vouches for this tab, and is left to whichever tab is using it. */
  credentialsFor(table: string, secondTab: boolean): KeyedCredentials {
    if (!this.isWelcomed || this.reached?.table !== table) {
      const { token, key } = this.preferences.seatAt(table) ?? {}
      this.reached = { table, token, key, secondTab }
      this.isWelcomed = false
    }
    return this.reached
  }

  /** The next connection starts from the kept token. */
  reset(): void {
    this.reached = null
    this.isWelcomed = false
  }

  /** Whether this tab's token is the one that is kept, or takes its place. */
  get isUsingKept(): boolean {
    const kept = this.reached && this.preferences.seatAt(this.reached.table)
    return !kept || (kept.token === this.reached?.token && !this.reached.secondTab)
  }

  noteWelcome(token: string, view: TableView): void {
    const { isUsingKept, reached } = this
    this.reached = reached && { table: reached.table, token, key: view.key }
    this.isWelcomed = true
    if (isUsingKept) this.keep(view)
  }

  /** A table has a new key after its backup has been dismissed. */
  noteKey({ key }: TableView): void {
    if (!this.reached) return
    this.reached.key = key
    const kept = this.preferences.seatAt(this.reached.table)
    if (kept && kept.key !== key) this.preferences.keepSeat({ ...kept, key })
  }

  /** Under the id that the handshake proved, and never one that a view only claims. */
  keep({ you }: TableView): void {
    const { table, token, key } = this.reached ?? {}
    if (table && token) this.preferences.keepSeat({ table, token, key, player: you.id ?? undefined })
  }

  /** The token that was last offered is of no use at its table. */
  discard(): void {
    const { table, token } = this.reached ?? {}
    if (table && this.preferences.seatAt(table)?.token === token) this.preferences.forgetSeat(table)
    this.reset()
  }
}
