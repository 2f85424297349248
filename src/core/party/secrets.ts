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
  return { ...state, guestList: { ...state.guestList, code: secrets.newCode() } }
}

/** A backup that is one no more may have kept its copy, so the secrets in that copy are replaced. */
export function withSafeSecrets(before: PartyState, state: PartyState, secrets: SecretSource): PartyState {
  const hasLostBackup = before.backup !== undefined && before.backup.device !== state.backup?.device
  return hasLostBackup ? withNewSecrets(state, secrets) : state
}

/** Replaces every secret that a save holds, for a new party or because a copy is in the wrong hands. Tokens stay good. */
export function withNewSecrets(state: PartyState, secrets: SecretSource): PartyState {
  const { guestList, lineage } = withNewCode(state, secrets)
  return {
    ...state,
    guestList: { ...guestList, keys: [secrets.newKey(), ...guestList.keys].slice(0, MOST_KEYS) },
    ...(lineage && { lineage: { ...lineage, seal: secrets.newToken() } }),
  }
}
