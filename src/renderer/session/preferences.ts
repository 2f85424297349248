import { useEventListener, usePreferredReducedMotion } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { defaultPreferences, type Preferences } from '@core/library/shared/preferences'
import { isInBrowser, playerStore } from './platform'

const TABLES_REMEMBERED = 20

type KeptSeat = Preferences['seats'][number]

function latestFirst<Entry extends { table: string }>(latest: Entry, entries: Entry[]): Entry[] {
  return [latest, ...entries.filter(({ table }) => table !== latest.table)].slice(0, TABLES_REMEMBERED)
}

/** What the player has chosen, and what is remembered of the tables that they have been at. */
export const usePreferences = defineStore('preferences', () => {
  const chosen = shallowRef(defaultPreferences())
  /** The best first. The app is told them at launch. */
  const systemLanguages = shallowRef(navigator.languages)
  const systemMotion = usePreferredReducedMotion()
  const isStill = computed(() => chosen.value.reduceMotion || systemMotion.value === 'reduce')

  // Otherwise a second tab would write its old copy over the token for a seat.
  playerStore.onPreferencesChanged?.((changed) => (chosen.value = changed))
  if (isInBrowser) useEventListener('languagechange', () => (systemLanguages.value = navigator.languages))

  /** Awaited at launch, before anything reads or changes them. */
  async function load(): Promise<void> {
    chosen.value = await playerStore.preferences()
  }

  function change(changes: Partial<Preferences>): void {
    chosen.value = { ...chosen.value, ...changes }
    void playerStore.savePreferences(chosen.value)
  }

  /** A browser's storage belongs to one address, so it needs no table's id: its latest seat is the one. */
  function seatAt(table: string | null): KeptSeat | undefined {
    return chosen.value.seats.find((seat) => table === null || seat.table === table)
  }

  const keepSeat = (seat: KeptSeat): void => change({ seats: latestFirst(seat, chosen.value.seats) })
  const forgetSeat = (table: string): void =>
    change({ seats: chosen.value.seats.filter((seat) => seat.table !== table) })
  const keepHeard = (table: string, id: number): void =>
    change({ heard: latestFirst({ table, id }, chosen.value.heard) })
  const toggleSound = (): void => change({ sound: !chosen.value.sound })

  return {
    chosen,
    systemLanguages,
    isStill,
    load,
    change,
    toggleSound,
    seatAt,
    keepSeat,
    forgetSeat,
    keepHeard,
  }
})
