import letters from '@fontsource-variable/rubik/files/rubik-hebrew-wght-normal.woff2?url'
import { watch, watchEffect } from 'vue'
import { bestLanguage, type Language } from '@protocol/locales'
import { OFFERED, setLanguage, t } from '@renderer/locales/i18n'
import { locale } from '@renderer/locales/locale'
import { usePreferences } from '@renderer/session/preferences'
import { useNotices } from '@renderer/ui/notices'

/** Keeps the page in the language that is chosen, or else in the system's. Resolves once there are words. */
export async function followLanguage(): Promise<void> {
  const preferences = usePreferences()
  const notices = useNotices()
  const best = (): Language =>
    bestLanguage([preferences.chosen.language, ...preferences.systemLanguages], OFFERED)

  watch([() => preferences.chosen.language, best], () =>
    setLanguage(best()).catch(() => notices.warn(() => t('app.notLoaded'))),
  )
  await setLanguage(best())
  watchEffect(() => {
    const { tag, direction } = locale()
    Object.assign(document.documentElement, { lang: tag, dir: direction })
  })
}

/** Only its Hebrew letters, which the package has no style sheet for. They are fetched if direction.css asks for them. */
export function offerHebrewTypeface(): void {
  const range = { weight: '300 900', unicodeRange: 'U+0590-05FF, U+FB1D-FB4F', display: 'swap' } as const
  document.fonts.add(new FontFace('Rubik', `url(${letters})`, range))
}
