// All that a party needs from the world outside. The app and `serve` give it one set of these, and a page another.
import type { Clock } from '@core/base/clock'
import type { Random } from '@core/base/random'
import type { Thinker } from '@core/table/bot-moves'
import type { StackCards } from '@core/table/moves'
import type { SecretSource } from './secrets'
import type { NetworkReport } from './shared/network'
import type { Book } from './shared/regulars'
import type { BackupStatus } from './shared/view'
import type { PartyState } from './state'

/** Where the party is saved. */
export interface PartyStore {
  /** Returns once the party is stored, or gives false if it could not be. */
  save(state: PartyState): boolean
  /** Puts the save as it stands out of the way of the next one. */
  setAside(): void
}

/** The host's book of regulars. */
export interface BookPort {
  /** Takes the id of the party's evening. Gives null if the book cannot be read. */
  read(evening: string): Promise<Book | null>
  /** Calls the listener when the book has changed in a way that the party cannot see. Gives a function that stops that. */
  watch(listener: () => void): () => void
}

export interface PartyPorts {
  clock: Clock
  random: Random
  store: PartyStore
  thinker: Thinker
  secrets: SecretSource
  stack?: StackCards
  book?: BookPort
  /** Only a host with a server has this. */
  reportNetwork?(): Promise<NetworkReport>
}

/** Whatever keeps a copy of the party on another computer. It listens to the party, which works as well without it. */
export interface Backup {
  readonly status: BackupStatus
  /** Told of each change just before it is saved, so that the copy travels while the disk works. */
  onChange(state: PartyState): void
  /** Lets a message go to a client, now or once the copy has what it tells of. */
  release(deliver: () => void): void
  /** Gives false if the other computer is out of reach. */
  beginHandOver(): boolean
}
