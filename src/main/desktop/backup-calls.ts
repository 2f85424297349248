import { existsSync } from 'node:fs'
import { systemClock } from '@core/base/clock'
import { ok } from '@core/base/result'
import { taskQueue } from '@core/base/task-queue'
import type { Preferences } from '@core/library/shared/preferences'
import { personWith } from '@core/party/state'
import type { GuestPlace, MovedTable, StandbyStatus, TakenTable } from '@protocol/desktop/backup'
import type { DesktopCalls } from '@protocol/desktop/calls'
import { Copy, copyPath } from '@main/backup/copy'
import type { Standby } from '@main/backup/standby'
import type { Removal } from '@main/host/moving'
import { lanHost } from '@main/lan/interfaces'
import type { Handlers } from './ipc'
import type { OwnTables, OwnTablesPorts } from './own-tables'

export interface BackupCallPorts extends Omit<OwnTablesPorts, 'onMoved'> {
  tables: OwnTables
  onStatus(status: StandbyStatus | null): void
  onTaken(taken: TakenTable): void
}

type BackupCall = 'standBy' | 'standDown' | 'takeOver' | 'handOver' | 'seekOwnTable'

/** This app as a backup. The copy stays in this process, and a window is told only how it stands. */
export function backupCalls(ports: BackupCallPorts): Pick<Handlers, BackupCall> {
  const { dataDir, tables, log, notify } = ports
  const enqueue = taskQueue()
  let duty: { table: string; standby: Standby; status: StandbyStatus | null } | null = null

  async function standBy(
    place: GuestPlace,
    accepting: boolean,
  ): Promise<ReturnType<DesktopCalls['standBy']>> {
    if (duty?.table === place.table) {
      duty.standby.redirect(place)
      // A window that has been reloaded has forgotten.
      if (duty.status) ports.onStatus(duty.status)
      return ok(true)
    }
    await duty?.standby.end()
    // A host's word is not enough. Only a copy shows that someone here has said yes before.
    const copy = accepting || existsSync(copyPath(dataDir)) ? new Copy(dataDir, place, notify) : null
    if (!copy || (!accepting && !copy.saved)) return ok(false)

    const { Standby } = await import('@main/backup/standby')
    const standby = new Standby(place, copy, {
      host: lanHost(),
      clock: systemClock,
      log,
      async open(saved) {
        const taken = await tables.adopt(saved)
        if (taken.ok) ports.onTaken(taken.value)
        return taken
      },
      onStatus(status) {
        duty = status && { table: place.table, standby, status }
        ports.onStatus(status)
      },
    })
    const started = await standby.start()
    if (!started.ok) return started
    duty = { table: place.table, standby, status: null }
    return ok(true)
  }

  return {
    standBy: (place, accepting) => enqueue(() => standBy(place, accepting)),
    standDown: (discarding) => enqueue(async () => duty?.standby.end({ discarding })),
    takeOver: () => enqueue(async () => duty?.standby.takeOver() ?? ok(false)),
    handOver: () => tables.handOver(),
    seekOwnTable: () => tables.seek(),
  }
}

/** What a window is told of a table that has moved. The token that ran it is now that of a guest's seat. */
export function movedTable(
  { how, address, state, setAside, token }: Removal,
  before: Preferences,
): MovedTable {
  const { id: table, name } = state
  const person = personWith(state, state.owner ?? '')
  const others = before.seats.filter((seat) => seat.table !== table)
  const key = state.guestList.keys[0]?.publicKey
  const preferences = {
    ...before,
    ...(token && { seats: [{ table, token, key, player: person?.id }, ...others] }),
    ...(person && { wayBack: { table, name, address, at: Date.now() } }),
  }
  return {
    how,
    table,
    name,
    address,
    setAside,
    isSeated: Boolean(person),
    preferences,
  }
}
