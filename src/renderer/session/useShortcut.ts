import { useEventListener } from '@vueuse/core'
import { localRankKeys } from '@renderer/cards/words'
import { frontDialog } from '@renderer/ui/gestures/focus'
import { keyOf } from '@renderer/ui/gestures/key-names'
import { usePreferences } from './preferences'

/** What a key stands for, by its English letter, or null if it is meant for a field, a dialog or the system, and not for the game. */
export function gameKey(event: KeyboardEvent): string | null {
  const isTyping = event.target instanceof Element && event.target.closest('input, select, [role=radio]')
  const key = isTyping || frontDialog() ? null : keyOf(event)
  return key && !event.shiftKey ? (localRankKeys().get(key) ?? key) : key
}

/** A single key, for those who have not turned such keys off. */
export function useShortcut(key: string, act: () => void): void {
  const preferences = usePreferences()
  useEventListener('keydown', (event) => {
    if (!event.repeat && preferences.chosen.shortcuts && gameKey(event) === key.toUpperCase()) act()
  })
}
