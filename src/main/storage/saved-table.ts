import { join } from 'node:path'
import * as z from 'zod/mini'
import { because, type Cause, causeAt, type CauseCode } from '@core/base/cause'
import { firstFault } from '@core/base/faults'
import { fileHeader } from '@core/base/file-header'
import { fail, ok, type Result } from '@core/base/result'
import { causeOfFault } from '@core/engine/faults'
import { replay } from '@core/engine/match'
import type { TableKind } from '@core/party/shared/policy'
import { people, tableFactsSchema, type PartyState } from '@core/party/state'
import { MAX_PLAYERS } from '@core/rules/options'
import { lobbyLimit } from '@core/rules/presets'
import type { StorageNotice } from '@protocol/desktop/calls'
import { type FileFormat, StoredFile } from './stored-file'
import { earlierTableSchema, migratedTable, withoutEarlyWin } from './table-migration'

export interface SavedTable {
  state: PartyState
  /** Browsers keep their seat's token for one host and port, so a table comes back where it was. */
  port: number | null
  /** The owner's token, where it came with the table. It is never written to a save. */
  ownerToken?: string
}

const FORMAT = 'tens-and-twos/table'
const VERSION = 3

const documentSchema = z.extend(tableFactsSchema, {
  ...fileHeader(FORMAT, VERSION),
  port: z.nullable(z.int().check(z.minimum(1), z.maximum(65535))),
  record: z.unknown(),
})

function readTable(document: unknown, kind: TableKind): Result<SavedTable, Cause> {
  const earlier = Object(document).version < VERSION ? earlierTableSchema.safeParse(document) : null
  if (earlier?.error) return fail(firstFault(earlier.error))
  const parsed = documentSchema.safeParse(earlier ? migratedTable(earlier.data) : document)
  if (!parsed.success) return fail(firstFault(parsed.error))
  const { format, version, port, record, ...facts } = parsed.data
  const match = record === null ? ok(null) : replay(record)
  if (!match.ok) return fail(causeAt('record', causeOfFault(match.error)))

  const state: PartyState = { ...facts, kind, match: match.value }
  const fault = seatingFault(state)
  return fault
    ? fail(causeAt('seats', because(fault)))
    : ok({
        state: earlier ? withoutEarlyWin(state) : state,
        port,
        ownerToken: earlier?.data.owner ?? undefined,
      })
}

function seatingFault(state: PartyState): CauseCode | null {
  const ids = [...state.seats, ...state.waiting, ...state.benched].map((player) => player.id)
  const devices = people(state).map((person) => person.device)
  if (state.match && state.match.game.seats.length !== state.seats.length) return 'seats.unlikeGame'
  if (state.seats.length > lobbyLimit(state.rules) || devices.length > MAX_PLAYERS) return 'seats.tooMany'
  if (new Set(ids).size < ids.length || ids.some((id) => id >= state.nextPlayerId)) return 'seats.sameId'
  return new Set(devices).size < devices.length ? 'seats.sameToken' : null
}

export function tableFormat(kind: TableKind): FileFormat<SavedTable> {
  return {
    name: FORMAT,
    version: VERSION,
    read: (document) => readTable(document, kind),
    write: ({ state: { match, ...facts }, port }) => ({ ...facts, port, record: match?.record ?? null }),
  }
}

export function tablePath(dataDir: string, kind: TableKind): string {
  return join(dataDir, 'tables', `${kind}.json`)
}

export function tableFile(
  dataDir: string,
  kind: TableKind,
  notify: (notice: StorageNotice) => void,
): StoredFile<SavedTable> {
  return new StoredFile(tablePath(dataDir, kind), tableFormat(kind), notify)
}
