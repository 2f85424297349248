import { createEventHook, until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Destination } from './destination'
import { useLeaving } from './leaving'
import { hasHomeScreen } from './platform'
import { useVisit } from './visit'

type Page = 'home' | 'join' | 'puzzles' | 'history' | 'otherTab'

/** Which page is open, and going from the pages to a table and back. */
export const useNavigation = defineStore('navigation', () => {
  const visit = useVisit()
  const leaving = useLeaving()
  const page = shallowRef<Page>('home')
  /** A table is being opened, joined or dealt, and its lobby should not flash by. */
  const arriving = shallowRef(false)
  /** Why a seat was refused on arrival. */
  const joinFault = shallowRef<string | null>(null)
  /** Whatever is open over the page, such as a replay, is to close. */
  const movingOn = createEventHook()
  /** A table has been left for the home screen. `leave` waits for the listeners. */
  const leftTable = createEventHook()
  let arrivals = 0

  /** Opens a page, and closes whatever stands in front of it. */
  function goTo(wanted: Page): void {
    void movingOn.trigger()
    page.value = wanted
  }

  /** At a table, the home page is the table. */
  const toTable = (): void => goTo('home')

  /** Enters a table, and then does whatever comes before showing it. */
  async function arrive(to: Destination, settleIn: () => Promise<unknown>): Promise<void> {
    const arrival = ++arrivals
    const isCalledOff = (): boolean => visit.destination === null || arrival !== arrivals
    arriving.value = true
    joinFault.value = null
    visit.enter(to)
    // A browser that is turned away goes on from the screen that says so. The app waits there for the code.
    await until(() => visit.table !== null || isCalledOff() || (!hasHomeScreen && visit.isCutOff)).toBe(true)
    if (isCalledOff()) return
    if (visit.table) await settleIn()
    arriving.value = false
  }

  /** Goes home, or in a browser to the table's first page. Gives false if the person stays. */
  async function leave({ forAnother = false, isReplaced = false } = {}): Promise<boolean> {
    if (visit.destination?.television) {
      window.close()
      return true
    }
    const wasAtTable = visit.destination !== null
    if (!isReplaced && !(await leaving.takeLeave(forAnother))) return false

    joinFault.value = null
    arriving.value = false
    if (!hasHomeScreen) {
      visit.redirect({ watching: false })
      return true
    }
    void movingOn.trigger()
    visit.exit()
    page.value = 'home'
    if (wasAtTable) await leftTable.trigger()
    return true
  }

  return {
    page,
    arriving,
    joinFault,
    onMovingOn: movingOn.on,
    onLeftTable: leftTable.on,
    goTo,
    toTable,
    arrive,
    leave,
  }
})
