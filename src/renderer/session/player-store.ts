import { useEventListener } from '@vueuse/core'
import { parseJson } from '@core/base/faults'
import { firstLost } from '@core/base/good-entries'
import { defaultPreferences, type Preferences, preferencesSchema } from '@core/library/shared/preferences'
import type { PlayerStore } from '@core/library/shared/store'
import type { Desktop } from '@protocol/desktop/calls'
import { t } from '@renderer/locales/i18n'
import { keep, recallText } from '@renderer/ui/browser-storage'
import { useNotices } from '@renderer/ui/notices'

const KEY = 'tens-and-twos/preferences'

/** The app's store: files, which the main process reads and writes. */
export function desktopStore(desktop: Desktop): PlayerStore {
  return {
    preferences: desktop.preferences,
    savePreferences: desktop.savePreferences,
    watchProgress(listener) {
      desktop.on('progress', listener)
      void desktop.progress().then(listener)
    },
    tryPuzzle: desktop.tryPuzzle,
    ratings: desktop.ratings,
    archive: desktop,
  }
}

/** A guest's browser stores only preferences. Its progress starts from nothing with each page, and it has no history. */
export function pageStore(): PlayerStore {
  return {
    preferences: async () => readPreferences(),
    savePreferences: async (preferences) => keep('localStorage', KEY, preferences),
    onPreferencesChanged: (listener) => void useEventListener('storage', () => listener(readPreferences())),
    watchProgress: (listener) => listener(null),
    tryPuzzle: async () => {},
    ratings: async () => [],
  }
}

/** As with the app's file, what cannot be read in full is first copied, and the person is told. */
function readPreferences(): Preferences {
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
