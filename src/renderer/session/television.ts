import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { APP_ORIGIN } from '@core/host/shared/messages'
import { policyOf } from '@core/party/shared/policy'
import { televisionFragment, televisionIn } from '@protocol/desktop/television'
import { t } from '@renderer/locales/i18n'
import { useNotices } from '@renderer/ui/notices'
import { useShape } from '@renderer/ui/useShape'
import type { Destination } from './destination'
import { appWindow } from './platform'
import { usePreferences } from './preferences'
import { useVisit } from './visit'

/** Whether this window is a television, and opening a second one that is. */
export const useTelevision = defineStore('television', () => {
  const visit = useVisit()
  const notices = useNotices()
  const { shape } = useShape()
  let opened: Window | null = null

  const isShared = computed(() => visit.table !== null && policyOf(visit.table).isShared)
  /** A phone has no second display. */
  const isOffered = computed(() => isShared.value && (appWindow !== undefined || shape.value === 'wide'))
  const couldShowRoom = computed(() => isShared.value && shape.value === 'wide' && !visit.me)
  /** An owner who only watches has the controls, until they turn the screen over to the room. */
  const showsRoom = shallowRef(false)
  const isShown = computed(() => couldShowRoom.value && (!visit.table?.you.owner || showsRoom.value))

  watch(
    () => visit.me !== null,
    () => (showsRoom.value = false),
  )
  watch(
    () => visit.destination?.address,
    (_, before) => {
      showsRoom.value = false
      if (before) void appWindow?.closeTelevision()
    },
  )

  function open(): void {
    const { table, destination } = visit
    if (!table || !destination || !isShared.value) return notices.remark(t('television.noParty'))
    const party = { address: destination.address, code: table.code }
    if (appWindow) return void appWindow.showTelevision(party)
    if (!opened || opened.closed)
      opened = window.open(`/${televisionFragment(party)}`, 'television', 'width=1280,height=720')
    if (opened) opened.focus()
    else notices.remark(t('television.blocked'))
  }

  return { isOffered, couldShowRoom, showsRoom, isShown, open }
})

/** Where this window is to go, if it was opened as a television. The app's goes on following the app's look. */
export function televisionDestination(): Destination | null {
  const told = televisionIn(location.hash)
  if (!told) return null
  // Anyone can write a link, so a browser takes neither an address nor a preference from one.
  const isApps = location.href.startsWith(`${APP_ORIGIN}/`) || import.meta.env.DEV
  if (isApps) {
    const preferences = usePreferences()
    const takeLook = (): void => preferences.change(televisionIn(location.hash)?.look ?? {})
    takeLook()
    useEventListener('hashchange', takeLook)
  } else history.replaceState(null, '', location.pathname)
  const address = isApps ? told.address : location.host
  return { address, code: told.code, tableId: null, ownerToken: null, watching: true, television: true }
}
