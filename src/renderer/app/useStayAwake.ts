import { useDocumentVisibility } from '@vueuse/core'
import { computed, type Ref, shallowRef, watch } from 'vue'
import { isInBrowser } from '@renderer/session/platform'
import { useVisit } from '@renderer/session/visit'
import { playBlankVideo } from '@renderer/ui/blank-video'

/** True as soon as `source` is, and until it has been false for `ms`. */
function useLingering(source: () => boolean, ms: number): Readonly<Ref<boolean>> {
  const lingering = shallowRef(source())
  watch(source, (isTrue, _, onCleanup) => {
    if (isTrue) return void (lingering.value = true)
    const timer = setTimeout(() => (lingering.value = false), ms)
    onCleanup(() => clearTimeout(timer))
  })
  return lingering
}

/** Long enough for a rematch or a restart of the host, and short enough for a phone that has been put down. */
const LINGER_MS = 120_000

/** Gives a function that lets the screen sleep again. */
async function holdScreen(): Promise<() => void> {
  // An `http://` address on a LAN has no wake lock.
  const lock = 'wakeLock' in navigator && (await navigator.wakeLock.request('screen').catch(() => null))
  if (lock) return () => void lock.release?.()
  return playBlankVideo()
}

/** Keeps a browser's screen from dimming while others play. */
export function useStayAwake(): void {
  if (!isInBrowser) return
  const visit = useVisit()
  const visibility = useDocumentVisibility()
  const isGameOn = useLingering(() => {
    const { table, status, isUndecided } = visit
    if (status !== 'online' || isUndecided || !table?.game) return false
    return table.round ? table.round.inPlay > 0 : table.game.phase !== 'over' && !table.paused
  }, LINGER_MS)

  // A hidden page loses its lock, and has to ask again.
  watch(
    computed(() => isGameOn.value && visibility.value === 'visible'),
    (isWanted, _, onCleanup) => {
      if (!isWanted) return
      // The game is whole without it.
      const lock = holdScreen().catch(() => null)
      onCleanup(() => void lock.then((release) => release?.()))
    },
    { immediate: true },
  )
}
