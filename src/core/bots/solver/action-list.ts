import { type Action, PASS } from '../simulator/action'

/** A list that is filled again and again without allocating. */
export class ActionList {
  size = 0
  private readonly actions: Action[] = []

  at(index: number): Action {
    return this.actions[index] ?? PASS
  }

  add(action: Action): void {
    this.actions[this.size++] = action
  }

  /** Brings an action to the front, if it is in the list. */
  startingWith(action: Action): this {
    let index = this.size - 1
    while (index > 0 && this.at(index) !== action) index--
    if (index <= 0) return this
    for (; index > 0; index--) this.actions[index] = this.at(index - 1)
    this.actions[0] = action
    return this
  }
}
