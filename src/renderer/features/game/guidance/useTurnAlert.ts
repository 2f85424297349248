import { onScopeDispose, watch, watchEffect } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { type MessageKey, t } from '@renderer/locales/i18n'
import { isMyMove, throwInCards } from '@renderer/session/game-view'
import { appWindow } from '@renderer/session/platform'
import { useSound } from '@renderer/session/useSound'
import { useVisit } from '@renderer/session/visit'

/** Calls a player who is looking elsewhere: a chime, a buzz, the taskbar and the tab's title. */
export function useTurnAlert(view: () => GameView): void {
  const sound = useSound()
  const visit = useVisit()
  const setTitle = (key: MessageKey): void => void (document.title = t(key))

  watchEffect(() => setTitle(isMyMove(view()) ? 'app.titleInTurn' : 'app.title'))
  watch(
    () => isMyMove(view()),
    (awaited) => {
      if (!awaited) return
      sound('yourTurn', 300)
      void appWindow?.callAttention()
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40)
    },
    { immediate: true },
  )
  watch(
    () => view().own?.offer,
    // From a shared screen the whole room would hear what the hand holds.
    (offer) => throwInCards(offer).length > 0 && !visit.table?.curtain && sound('quickDraw', 200),
  )
  onScopeDispose(() => setTitle('app.title'))
}
