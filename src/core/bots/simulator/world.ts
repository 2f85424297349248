import { must } from '@core/base/result'
import { type Direction, seatsFrom } from '@core/base/seating'
import type { Phase, Picking } from '@core/engine/shared/view'
import { Pile } from './pile'
import { Player, STILL_IN } from './player'
import type { Worth } from './ranks'
import type { Rulebook } from './rulebook'

export const NOBODY = -1

/** One way that the cards might lie. It is the engine's `Game` without suits or events, changed in place. */
export class World {
  readonly book: Rulebook
  readonly players: readonly Player[]
  readonly fromDealer: readonly Player[]
  readonly pile: Pile
  /** Top card last. Drawing only lowers `deckSize`, so copies of a world share the list. */
  deck: readonly Worth[] = []
  deckSize = 0
  phase: Phase = 'play'
  turn: Player
  direction: Direction = 1
  playersOut = 0
  mustLeadLowest = false
  drewChance = false
  picking: Picking | null = null
  /** Who starts, where the deal alone decides that. */
  dealtStarter: number | null = null
  /** The seat whose cards went on the pile most recently. */
  lastToLand = NOBODY
  /** The option of that name. Whoever hides a deck from a move turns it off, since a refill would have come instead. */
  faceUpToHand: boolean
  /** How many newly drawn cards of the top rank `quickDrawer` may throw in. */
  quickDraws = 0
  quickDrawer: Player
  movesWithoutProgress = 0
  /** Moves made since this world was set up. */
  moves = 0

  constructor(book: Rulebook, players: number, dealer: number) {
    this.book = book
    this.pile = new Pile(book)
    this.faceUpToHand = book.options.faceUpToHand ?? false
    this.players = Array.from({ length: players }, (_, seat) => new Player(seat))
    this.fromDealer = seatsFrom(dealer, players).map((seat) => this.player(seat))
    this.turn = this.quickDrawer = this.player(dealer)
    for (const player of this.players) {
      player.up = this.player((player.seat + 1) % players)
      player.up.down = player
    }
  }

  get playersIn(): number {
    return this.players.length - this.playersOut
  }

  player(seat: number): Player {
    return this.players[seat] as Player
  }

  /** The next player still in, in the direction of play. */
  after(player: Player): Player {
    let next = player
    do next = this.direction === 1 ? next.up : next.down
    while (next.place !== STILL_IN)
    return next
  }

  copy(other: World): this {
    for (let seat = 0; seat < this.players.length; seat++) this.player(seat).copy(other.player(seat))
    this.pile.copy(other.pile)
    this.deck = other.deck
    this.deckSize = other.deckSize
    this.phase = other.phase
    this.turn = this.player(other.turn.seat)
    this.direction = other.direction
    this.playersOut = other.playersOut
    this.mustLeadLowest = other.mustLeadLowest
    this.drewChance = other.drewChance
    this.picking = other.picking
    this.dealtStarter = other.dealtStarter
    this.lastToLand = other.lastToLand
    this.faceUpToHand = other.faceUpToHand
    this.quickDraws = other.quickDraws
    this.quickDrawer = this.player(other.quickDrawer.seat)
    this.movesWithoutProgress = other.movesWithoutProgress
    this.moves = other.moves
    return this
  }

  clone(): World {
    return new World(this.book, this.players.length, must(this.fromDealer[0]).seat).copy(this)
  }
}

export function isDuel(world: World): boolean {
  return world.playersIn === 2
}
