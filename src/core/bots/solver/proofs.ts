import { must } from '@core/base/result'
import type { Action } from '../simulator/action'
import { ActionList } from './action-list'
import { listActions } from './actions'
import type { Duel } from './duel'
import { NEVER, NONE, type Transposition, Transpositions } from './transpositions'

/** The two searches, for a win and for an escape from one. Each skips what the other has settled. */
export class Proofs {
  /** Simulated moves so far. */
  spent = 0
  private readonly budget: number
  private readonly known = new Transpositions()
  /** One of each for every ply of the line in hand. */
  private readonly duels: Duel[] = []
  private readonly lists: ActionList[] = []
  private readonly assumed: Transposition[] = []
  /** The earliest assumption that the escape in hand leans on. */
  private leansOn = NEVER
  /** How often a search for an escape has stopped at its horizon. One that fails without that has failed for good. */
  private cutShort = 0

  constructor(budget: number) {
    this.budget = budget
  }

  /** From then on, a `false` from either search means nothing. */
  get isSpent(): boolean {
    return this.spent >= this.budget
  }

  /** Whether the seat is sure to go out within this many moves of its own. */
  wins(duel: Duel, moves: number, ply = 0): boolean {
    if (duel.isOver) return duel.isWon && moves >= 0
    if (moves < duel.movesNeeded) return false
    const known = this.known.of(duel)
    if (moves < known.fewest) return false
    if (moves >= known.most) return true

    const { isOwnChoice } = duel
    const list = this.actions(duel, known, ply)
    let wins = !isOwnChoice
    for (let index = 0; index < list.size && wins !== isOwnChoice; index++) {
      if (this.isSpent) return false
      const action = list.at(index)
      wins = this.wins(this.after(duel, action, ply), moves - duel.costOf(action), ply + 1)
      if (wins === isOwnChoice) known.favourite = action
    }
    if (wins) known.most = Math.min(known.most, moves)
    else if (!this.isSpent) known.fewest = Math.max(known.fewest, moves + 1)
    return wins
  }

  /**
   * Whether the rival can be shown, within this many of the seat's moves, to keep the seat from ever going out. Coming
   * round to a position again is an escape, so each is assumed to be one while it is searched. What leans on an
   * assumption is kept only once that has held, as in Tarjan's search for strongly connected components.
   */
  escapes(duel: Duel, moves: number, ply = 0): boolean {
    if (duel.isOver) return !duel.isWon
    const known = this.known.of(duel)
    if (known.fewest === NEVER) return true
    if (known.assumed !== NONE) {
      this.leansOn = Math.min(this.leansOn, known.assumed)
      return true
    }
    if (known.most < NEVER || known.tried === NEVER) return false
    if (moves <= known.tried || (moves === 0 && duel.mover === duel.own)) {
      this.cutShort++
      return false
    }

    const { leansOn: leanedOn, cutShort } = this
    const place = (known.assumed = this.assumed.push(known) - 1)
    this.leansOn = NEVER
    const { isOwnChoice } = duel
    const list = this.actions(duel, known, ply)
    let escapes = isOwnChoice
    for (let index = 0; index < list.size && escapes === isOwnChoice; index++) {
      const action = list.at(index)
      escapes =
        !this.isSpent && this.escapes(this.after(duel, action, ply), moves - duel.costOf(action), ply + 1)
      if (escapes !== isOwnChoice) known.favourite = action
    }

    const isPending = escapes && this.leansOn < place
    this.leansOn = isPending ? Math.min(this.leansOn, leanedOn) : leanedOn
    if (!isPending) this.settleFrom(place, escapes)
    if (!escapes) known.tried = this.cutShort === cutShort && !this.isSpent ? NEVER : moves
    return escapes
  }

  /** Whether an escape has been proved already. */
  hasEscaped(duel: Duel): boolean {
    return duel.isOver ? !duel.isWon : this.known.of(duel).fewest === NEVER
  }

  private settleFrom(place: number, haveHeld: boolean): void {
    while (this.assumed.length > place) {
      const known = must(this.assumed.pop())
      known.assumed = NONE
      if (haveHeld) known.fewest = NEVER
    }
  }

  private actions(duel: Duel, { favourite }: Transposition, ply: number): ActionList {
    return listActions(duel, (this.lists[ply] ??= new ActionList())).startingWith(favourite)
  }

  private after(duel: Duel, action: Action, ply: number): Duel {
    this.spent++
    return (this.duels[ply] ??= duel.clone()).copy(duel).take(action)
  }
}
