import type { PartyKey } from './shared/entry'
import type { PartyState } from './state'

/** So many dismissed backups, and a device that was away for them all no longer knows its table. */
const MOST_KEYS = 50

/** Where all that must not be guessed comes from. */
export interface SecretSource {
  newToken(): string
  newCode(): string
  newKey(): PartyKey
}

export function withNewCode(state: PartyState, secrets: SecretSource): PartyState {
  return { ...state, party: { ...state.party, code: secrets.newCode() } }
}

/** Replaces every secret that a save holds, for a new party or because a copy is in the wrong hands. Tokens stay good. */
export function withNewSecrets(state: PartyState, secrets: SecretSource): PartyState {
  const { party, lineage } = withNewCode(state, secrets)
  return {
    ...state,
    party: { ...party, keys: [secrets.newKey(), ...party.keys].slice(0, MOST_KEYS) },
    ...(lineage && { lineage: { ...lineage, seal: secrets.newToken() } }),
  }
}
