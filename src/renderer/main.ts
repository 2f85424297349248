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
import { offerHebrewTypeface } from './app/language'
import { launch } from './app/launch'
import { createApp } from './app/translatable'
import { guardGestures } from './ui/gestures'

guardGestures()
offerHebrewTypeface()
const app = createApp(AppRoot).use(createPinia())

launch(() => app.mount(must(document.querySelector('#app')))).catch((fault: unknown) => {
  // This brings back the page's own message, that the game could not start.
  delete document.documentElement.dataset.started
  throw fault
})
