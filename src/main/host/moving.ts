import { newTableId } from '@core/library/choose-table'
import type { SavedTable } from '@core/library/saved-table'
import type { StoredFile } from '@core/library/stored-file'
import { clearedParty, isResumable } from '@core/party/opening'
import type { TableKind } from '@core/party/shared/policy'
import type { PartyState } from '@core/party/state'
import type { HowMoved } from '@protocol/desktop/backup'
import type { StorageNotice } from '@protocol/desktop/calls'
import { type SearchPorts, seekRival } from '@main/backup/rivals'
import { lock } from '@main/storage/lock'
import { OwnerToken } from '@main/storage/owner-token'
import { tableFile, tablePath } from '@main/storage/saved-table'
import { secureRandom } from './system'

/** A table has gone on at `address`, and what this computer had of it lies at `setAside`. */
export interface Removal {
  how: HowMoved
  address: string
  state: PartyState
  setAside: string
  /** The token with which the app's window ran it, which is now a guest's. */
  token?: string
}

type SeekingPorts = SearchPorts & { dataDir: string; notify(notice: StorageNotice): void }

/** Sets a save aside, and keeps its rules and settings for this computer's next table. */
export function retire(file: StoredFile<SavedTable>, state: PartyState): string {
  const setAside = file.setAside('set-aside')
  file.write({ state: clearedParty(state, newTableId(secureRandom)), port: null })
  return setAside
}

/** For whoever holds the save's lock. */
export async function retireIfMoved(
  file: StoredFile<SavedTable>,
  saved: SavedTable | null,
  ports: SeekingPorts,
): Promise<Removal | null> {
  const rival = saved && isResumable(saved.state) ? await seekRival(saved.state, ports) : null
  if (!saved || !rival) return null
  ports.log(`the saved table is in term ${rival.term} at ${rival.address}`)
  const { state } = saved
  const token = new OwnerToken(ports.dataDir, state.kind, ports.notify).of(saved)
  return { how: 'gaveWay', address: rival.address, state, setAside: retire(file, state), token }
}

/** Looks for a saved table on other computers, without opening it here. */
export async function seekSaved(kind: TableKind, ports: SeekingPorts): Promise<Removal | null> {
  const unlock = await lock(tablePath(ports.dataDir, kind))
  if (!unlock.ok) return null
  const file = tableFile(ports.dataDir, kind, ports.notify)
  return retireIfMoved(file, file.read(), ports).finally(unlock.value)
}
