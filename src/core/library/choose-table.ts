import type { Random } from '@core/base/random'
import { clearedParty, isResumable, vacated, withOpponents } from '@core/party/opening'
import { policyOf, type TableKind } from '@core/party/shared/policy'
import { emptyParty, type PartyState } from '@core/party/state'
import type { Rules } from '@core/rules/presets'

export interface TableChoice {
  kind: TableKind
  /** Carry on with the saved table, if there is anything to carry on with. */
  resume: boolean
  /** The rest applies to a new table only. */
  name: string
  rules?: Rules
  /** A table that has been set for one game. */
  set?: PartyState
}

export const newTableId = (random: Random): string =>
  Array.from({ length: 10 }, () => random(16).toString(16)).join('')

function following(previous: PartyState, random: Random): PartyState {
  const { keepsOpponents, isSet } = policyOf(previous)
  return keepsOpponents && !isSet ? vacated(previous) : clearedParty(previous, newTableId(random))
}

export function chooseTable(
  saved: PartyState | undefined,
  choice: TableChoice,
  random: Random,
): { state: PartyState; resumed: boolean } {
  if (saved && choice.resume && isResumable(saved)) return { state: saved, resumed: true }

  const { kind, name, rules, set } = choice
  const cleared = saved ? following(saved, random) : emptyParty(newTableId(random), kind, name)
  const state = withOpponents({
    ...(set ?? cleared),
    name,
    rules: rules ?? (set ?? cleared).rules,
  })
  return { state, resumed: false }
}
