import * as z from 'zod/mini'
import { because, type Cause, causeAt, type CauseCode } from '@core/base/cause'
import { firstFault } from '@core/base/faults'
import { fileHeader } from '@core/base/file-header'
import { FILE_LIMITS } from '@core/base/file-limits'
import { fail, ok, type Result } from '@core/base/result'
import { replay } from '@core/engine/match'
import { causeOfFault } from '@core/engine/replay-faults'
import { guestListSchema } from '@core/party/guest-list'
import type { TableKind } from '@core/party/shared/policy'
import { MOST_PEOPLE } from '@core/party/shared/view'
import { isInLobby, partyFactsSchema, type PartyState, people } from '@core/party/state'
import { lobbyLimit } from '@core/rules/presets'
import type { TableState } from '@core/table/state'
import type { Folder } from './folder'
import type { Notify } from './shared/store'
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

const gameSchema = z.object({
  record: z.unknown(),
  held: z._default(z.nullable(z.object({ player: z.nullable(z.int()) })), null),
})
type SavedGame = z.infer<typeof gameSchema>

/** The first table's game stands at the top level. The tables take the players of `seats` in order. */
const documentSchema = z.extend(partyFactsSchema, {
  ...fileHeader(FORMAT, VERSION),
  ...gameSchema.shape,
  party: guestListSchema,
  otherTables: z._default(z.array(gameSchema).check(z.maxLength(FILE_LIMITS.shortList)), []),
  port: z.nullable(z.int().check(z.minimum(1), z.maximum(65535))),
})

function readTable(document: unknown, kind: TableKind): Result<SavedTable, Cause> {
  const earlier = Object(document).version < VERSION ? earlierTableSchema.safeParse(document) : null
  if (earlier?.error) return fail(firstFault(earlier.error))
  const parsed = documentSchema.safeParse(earlier ? migratedTable(earlier.data) : document)
  if (!parsed.success) return fail(firstFault(parsed.error))
  const { format, version, port, party, record, held, otherTables, ...facts } = parsed.data
  const tables = readGames(record === null ? [] : [{ record, held }, ...otherTables], facts)
  if (!tables.ok) return tables

  const state: PartyState = { ...facts, kind, guestList: party, tables: tables.value }
  const fault = seatingFault(state)
  return fault
    ? fail(causeAt('seats', because(fault)))
    : ok({
        state: earlier ? withoutEarlyWin(state) : state,
        port,
        ownerToken: earlier?.data.owner ?? undefined,
      })
}

function readGames(
  games: SavedGame[],
  { seats, gameNumber }: Pick<PartyState, 'seats' | 'gameNumber'>,
): Result<TableState[], Cause> {
  const unseated = seats.map(({ id }) => id)
  const tables: TableState[] = []
  for (const [index, { record, held }] of games.entries()) {
    const match = replay(record)
    if (!match.ok) return fail(causeAt('record', causeOfFault(match.error)))
    const players = unseated.splice(0, match.value.game.seats.length)
    tables.push({
      gameNumber: gameNumber - games.length + index + 1,
      players,
      match: match.value,
      paused: held,
    })
  }
  return ok(tables)
}

function written({ state: { tables, guestList, ...facts }, port }: SavedTable): object {
  const [first = { held: null, record: null }, ...others] = tables.map(({ match, paused }) => ({
    held: paused,
    record: match.record,
  }))
  return { ...facts, party: guestList, port, ...first, ...(others.length > 0 && { otherTables: others }) }
}

function seatingFault(state: PartyState): CauseCode | null {
  const ids = [...state.seats, ...state.waiting, ...state.benched].map((player) => player.id)
  const devices = people(state).map((person) => person.device)
  const sizes = isInLobby(state)
    ? [state.seats.length]
    : state.tables.map(({ match }) => match.game.seats.length)
  if (sizes.reduce((sum, size) => sum + size) !== state.seats.length) return 'seats.unlikeGame'
  if (Math.max(...sizes) > lobbyLimit(state.rules) || devices.length > MOST_PEOPLE) return 'seats.tooMany'
  if (new Set(ids).size < ids.length || ids.some((id) => id >= state.nextPlayerId)) return 'seats.sameId'
  return new Set(devices).size < devices.length ? 'seats.sameToken' : null
}

export function tableFormat(kind: TableKind): FileFormat<SavedTable> {
  return {
    name: FORMAT,
    version: VERSION,
    read: (document) => readTable(document, kind),
    write: written,
  }
}

export const tableFileName = (kind: TableKind): string => `tables/${kind}.json`

export function tableFileIn(folder: Folder, kind: TableKind, notify: Notify): StoredFile<SavedTable> {
  return new StoredFile(folder, tableFileName(kind), tableFormat(kind), notify)
}
