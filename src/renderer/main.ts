import '@fontsource-variable/figtree'
import '@fontsource/fraunces/latin-700.css'
import './ui/styles/theme.css'
import './ui/styles/base.css'
import './ui/styles/controls.css'
import './ui/styles/zoom.css'
import './ui/styles/large-print.css'
import './ui/styles/forced-colours.css'
import './ui/styles/direction.css'
import './start/no-start.css'
import { createPinia } from 'pinia'
import { must } from '@core/base/result'
import AppRoot from './app/AppRoot.vue'
import { followLanguage } from './app/follow-language'
import { offerHebrewTypeface } from './app/hebrew-typeface'
import { createApp } from './app/translatable'
import { loadFurtherWords } from './locales/i18n'
import { desktop } from './session/desktop'
import { useNavigation } from './session/navigation'
import { guardGestures } from './ui/gestures'
import { loadAhead } from './ui/on-demand'

guardGestures()
offerHebrewTypeface()
const app = createApp(AppRoot).use(createPinia())

async function start(): Promise<void> {
  // The app's language is in its settings, which come with the launch. A browser's is at hand.
  if (desktop) await Promise.all([useNavigation().launch(), loadAhead('atLaunch')])
  await Promise.all([followLanguage(), desktop && loadFurtherWords()])
  if (!desktop) await useNavigation().launch()
  app.mount(must(document.querySelector('#app')))
  // The first frame is drawn before these compete with it.
  if (desktop) requestAnimationFrame(() => setTimeout(() => void loadAhead('later')))
}

start().catch((fault: unknown) => {
  // This brings back the page's own message, that the game could not start.
  delete document.documentElement.dataset.started
  throw fault
})
