import { fail, must, ok } from '@core/base/result'
import { announce } from './news'
import type { Person } from './person'
import type { Presence } from './presence'
import { policyOf } from './shared/policy'
import { type BackupStatus, MOST_ADDRESSES, type TableView } from './shared/view'
import { type Change, isPlaying, type PartyState, people, personWith, seatedWith } from './state'

/** Whether this person is here in an app of their own, other than the one that hosts the table. */
export function canHost(state: PartyState, presence: Presence, { device }: Person): boolean {
  const { isShared, isRunByWindow } = policyOf(state)
  const isHost = isRunByWindow && device === state.owner
  return isShared && !isHost && presence.clientWith(device)?.connection.canHost === true
}

/** Any present backup stays until the person has accepted, and naming it withdraws the question. Null does without one. */
export function askBackup(state: PartyState, presence: Presence, player: number | null): Change {
  if (player === null) return ok({ ...state, backup: undefined, backupAsked: undefined })
  const person = people(state).find(({ id }) => id === player)
  if (!person) return fail('noSuchPlayer')
  if (person.device === state.backup?.device) return ok({ ...state, backupAsked: undefined })
  return canHost(state, presence, person) ? ok({ ...state, backupAsked: person.device }) : fail('needsApp')
}

/** This device is neither the backup nor asked to be, whatever they were. */
export function withoutBackup(state: PartyState, device: string): PartyState {
  if (state.backupAsked === device) return { ...state, backupAsked: undefined }
  return state.backup?.device === device ? { ...state, backup: undefined } : state
}

/** The task goes with a place at the table, and never passes to whoever is given that place. */
export function withLiveBackup(state: PartyState): PartyState {
  return [state.backup?.device, state.backupAsked].reduce(
    (live, device) => (device === undefined || personWith(live, device) ? live : withoutBackup(live, device)),
    state,
  )
}

export const mayMirror = (state: PartyState, device: string): boolean =>
  device === state.backupAsked || device === state.backup?.device

/** The table once a device that `mayMirror` has come for a copy. `seal` is for a table that has none yet. */
export function withBackup(state: PartyState, device: string, addresses: string[], seal: string): PartyState {
  const lineage = state.lineage ?? { term: 1, seal, addresses: [] }
  return {
    ...state,
    backup: { device, addresses },
    backupAsked: state.backupAsked === device ? undefined : state.backupAsked,
    lineage: { ...lineage, addresses: latestFirst(addresses, lineage.addresses) },
  }
}

/** The same table in a term after `term`, so that any copy of it in that one gives way. */
export function inTermAfter(state: PartyState, term: number): PartyState {
  return { ...state, lineage: { ...must(state.lineage), term: term + 1 } }
}

/**
 * A copy, as the table of the backup's own app. Its last owner keeps their seat like any guest,
 * and if they have said that they are leaving, nobody has to wait for them.
 */
export function takenOver(copy: PartyState, from: { address: string; isLeaving: boolean }): PartyState {
  const heir = must(personWith(copy, must(copy.backup).device))
  const lineage = must(copy.lineage)
  const leaver = from.isLeaving && isPlaying(copy) ? seatedWith(copy, copy.owner ?? '') : undefined
  const table: PartyState = {
    ...copy,
    kind: 'hosted',
    owner: heir.device,
    backup: undefined,
    backupAsked: undefined,
    handedOver: leaver ? [...copy.handedOver, leaver.id] : copy.handedOver,
    lineage: { ...lineage, addresses: latestFirst([from.address], lineage.addresses) },
  }
  return announce(inTermAfter(table, lineage.term), { kind: 'newOwner', player: heir.id, name: heir.name })
}

function latestFirst(latest: string[], earlier: string[]): string[] {
  return [...new Set([...latest, ...earlier])].slice(0, MOST_ADDRESSES)
}

export function backupInView(
  state: PartyState,
  status: BackupStatus,
): Pick<TableView, 'backup' | 'backupAsked' | 'term'> {
  const { backup, backupAsked, lineage } = state
  const idOf = (device: string): number => must(personWith(state, device)).id
  return {
    ...(backup && { backup: { player: idOf(backup.device), status, addresses: backup.addresses } }),
    ...(backupAsked !== undefined && { backupAsked: idOf(backupAsked) }),
    ...(lineage && { term: lineage.term }),
  }
}
