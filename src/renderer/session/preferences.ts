import { useEventListener, usePreferredReducedMotion } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { parseJson } from '@core/base/faults'
import { firstLost } from '@core/base/good-entries'
import { defaultPreferences, type Preferences, preferencesSchema } from '@protocol/desktop/preferences'
import { t } from '@renderer/locales/i18n'
import { keep, recallText } from '@renderer/ui/browser-storage'
import { useNotices } from '@renderer/ui/notices'
import { desktop } from './desktop'

const KEY = 'tens-and-twos/preferences'
const TABLES_REMEMBERED = 20

type KeptSeat = Preferences['seats'][number]

function latestFirst<Entry extends { table: string }>(latest: Entry, entries: Entry[]): Entry[] {
  return [latest, ...entries.filter(({ table }) => table !== latest.table)].slice(0, TABLES_REMEMBERED)
}

/** As with the app's file, what cannot be read in full is first copied, and the person is told. */
function inBrowser(): Preferences {
  const text = recallText('localStorage', KEY)
  const stored = parseJson(text ?? '{}')
  const read = preferencesSchema.safeParse(stored).data ?? defaultPreferences()
  if (firstLost(stored, read) === null) return read
  let copy = 1
  while (recallText('localStorage', `${KEY}.damaged-${copy}`) !== null) copy++
  keep('localStorage', `${KEY}.damaged-${copy}`, stored ?? text)
  keep('localStorage', KEY, read)
  useNotices().warn(() => t('storage.inBrowser'))
  return read
}

/** The app keeps preferences in its settings file, and a browser in its own storage. */
export const usePreferences = defineStore('preferences', () => {
  const chosen = shallowRef(desktop ? defaultPreferences() : inBrowser())
  /** The best first. The app is told them at launch. */
  const systemLanguages = shallowRef(navigator.languages)
  const systemMotion = usePreferredReducedMotion()
  const isStill = computed(() => chosen.value.reduceMotion || systemMotion.value === 'reduce')

  // Otherwise a second tab would write its old copy over the token for a seat.
  if (!desktop) useEventListener('storage', () => (chosen.value = inBrowser()))
  if (!desktop) useEventListener('languagechange', () => (systemLanguages.value = navigator.languages))

  function change(changes: Partial<Preferences>): void {
    chosen.value = { ...chosen.value, ...changes }
    if (desktop) void desktop.savePreferences(chosen.value)
    else keep('localStorage', KEY, chosen.value)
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

  return { chosen, systemLanguages, isStill, change, toggleSound, seatAt, keepSeat, forgetSeat, keepHeard }
})
