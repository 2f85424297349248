import { eveningIdOf } from './shared/evening'
import type { BookPort } from './ports'
import type { Client, Presence } from './presence'
import type { TableMessage } from './shared/messages'
import { type Book, pageOf } from './shared/regulars'
import type { PartyState } from './state'

/** More would be a message too long for a slow phone's queue. */
const MOST_SENT = 300

/** Shows the room the host's book of regulars. The book is read off this thread, so a game never waits for it. */
export class Regulars {
  private summary: TableMessage | null = null
  private readonly stopWatching: () => void

  constructor(
    private readonly state: () => PartyState,
    private readonly presence: Presence,
    private readonly book?: BookPort,
  ) {
    this.stopWatching = book?.watch(() => void this.read()) ?? ((): void => {})
    void this.read()
  }

  get exists(): boolean {
    return this.book !== undefined
  }

  /** The titles change hands when an evening ends. */
  observe({ evening: before }: PartyState, { evening }: PartyState): void {
    if (before.isOver !== evening.isOver || before.number !== evening.number) void this.read()
  }

  welcome({ connection }: Client): void {
    if (this.summary) connection.send(this.summary)
  }

  async sendPage({ connection }: Client, year: number | null | undefined): Promise<void> {
    const book = await this.read()
    const page = book && pageOf(book, year)
    connection.send({ type: 'book', page: page && { ...page, regulars: page.regulars.slice(0, MOST_SENT) } })
  }

  close(): void {
    this.stopWatching()
  }

  /** Tells everyone of a summary that has changed. An empty book is not told of at all. */
  private async read(): Promise<Book | null> {
    const book = (await this.book?.read(eveningIdOf(this.state().id, this.state().evening))) ?? null
    if (!book || (!this.summary && book.summary.names.length === 0)) return book
    const summary: TableMessage = { type: 'regulars', ...book.summary }
    if (JSON.stringify(summary) === JSON.stringify(this.summary)) return book
    this.summary = summary
    for (const client of this.presence.clients) this.welcome(client)
    return book
  }
}
