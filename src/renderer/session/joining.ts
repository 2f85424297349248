import { defineStore } from 'pinia'
import { watch } from 'vue'
import { isSameName } from '@core/base/names'
import { must } from '@core/base/result'
import type { FoundTable } from '@protocol/desktop/calls'
import type { Destination } from './destination'
import { useDialogs } from './dialogs'
import { useNavigation } from './navigation'
import { lan } from './platform'
import { usePreferences } from './preferences'
import { useVisit } from './visit'

/** Going to someone else's table. */
export const useJoining = defineStore('joining', () => {
  const visit = useVisit()
  const navigation = useNavigation()
  const dialogs = useDialogs()
  const preferences = usePreferences()

  async function lookForTables(): Promise<void> {
    if ((await dialogs.askName()) && (await navigation.leave({ forAnother: true }))) navigation.page = 'join'
  }

  function visitTable({ address, info }: FoundTable, watching: boolean, code?: string): Promise<void> {
    return navigation.arrive(
      { address, tableId: info?.id ?? '', ownerToken: null, watching, code },
      async () => {
        const { name } = preferences.chosen
        // An empty seat in this name may be their own, which the welcome screen asks about.
        const mayBeBack = visit.everyone.some((player) => player.away && isSameName(player.name, name))
        if (!watching && !visit.me && !mayBeBack) navigation.joinFault = await visit.join(name)
      },
    )
  }

  function goBack(): void {
    const { address, table } = must(preferences.chosen.wayBack)
    visit.enter({ address, tableId: table, ownerToken: null, watching: false, returning: true })
  }

  /** A new tab looks before it takes the browser's seat: if that is in use, it is offered `Join` and `Watch`. */
  async function arriveInBrowser(interrupted: Destination | null, code?: string): Promise<void> {
    const here = { address: location.host, tableId: null, ownerToken: null, watching: false }
    if (interrupted || preferences.seatAt(null)?.player === undefined)
      return visit.enter({ ...(interrupted ?? here), ...(code && { code }) })
    await navigation.arrive({ ...here, secondTab: true, code }, async () => {
      // The kept token may no longer be good, and then the code that let this tab in is needed once more.
      if (visit.meElsewhere?.away !== false) visit.enter({ ...here, code: visit.table?.code })
    })
  }

  return { lookForTables, visitTable, goBack, arriveInBrowser }
})

/** Notes where the app has a seat at someone else's table, so that the home screen can lead back to it. */
export function useWayBack(): void {
  const visit = useVisit()
  const preferences = usePreferences()

  function note(): void {
    const { table, destination, me } = visit
    if (!lan || !table || !destination || destination.ownerToken) return
    const { wayBack } = preferences.chosen
    if (me) {
      const { address } = destination
      preferences.change({ wayBack: { table: table.id, name: table.name, address, at: Date.now() } })
    } else if (wayBack?.table === table.id || wayBack?.address === destination.address) {
      preferences.change({ wayBack: null })
    }
  }

  watch(
    () => [visit.table?.id, visit.table?.gameNumber, visit.me?.id, visit.destination?.address].join(),
    note,
    // At once, since leaving takes the table away straight after the seat.
    { flush: 'sync' },
  )
}
