import { useEventListener } from '@vueuse/core'
import { codeInLink } from '@core/party/shared/entry'
import type { MenuCommand } from '@protocol/desktop/calls'
import { loadFurtherWords } from '@renderer/locales/i18n'
import { savedDestination } from '@renderer/session/destination'
import { useDialogs } from '@renderer/session/dialogs'
import { useJoining } from '@renderer/session/joining'
import { useNavigation } from '@renderer/session/navigation'
import { useOwnTables } from '@renderer/session/own-tables'
import { type AppWindow, appWindow } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { televisionDestination, useTelevision } from '@renderer/session/television'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'
import { loadAhead } from '@renderer/ui/on-demand'
import { followLanguage } from './language'
import { warnOfStorage } from './storage-warnings'

/** Loads what the first screen needs, goes back to the table of before a reload, and then calls `mount`. */
export async function launch(mount: () => void): Promise<void> {
  // Not `isWebGame`: only a test that stands here makes other builds leave this file out.
  if (import.meta.env.MODE === 'web') return (await import('./launch-web')).launchWebGame(mount)
  return appWindow ? launchApp(appWindow, mount) : launchInBrowser(mount)
}

async function launchApp(app: AppWindow, mount: () => void): Promise<void> {
  const preferences = usePreferences()
  const visit = useVisit()
  const interrupted = savedDestination()
  app.on('notice', warnOfStorage)
  app.on('menu', (command) => void runMenuCommand(command))

  async function restore(): Promise<void> {
    const [launched] = await Promise.all([app.launch(), preferences.load(), useOwnTables().readSaves()])
    preferences.systemLanguages = launched.systemLanguages
    launched.notices.forEach(warnOfStorage)
    if (interrupted) visit.enter(interrupted)
    await Promise.all([followLanguage(), loadFurtherWords()])
  }
  // Imported here, since it is no part of a phone's first download.
  const progress = import('@renderer/session/progress').then(({ useProgress }) => useProgress().loading)
  await Promise.all([restore(), progress, loadAhead('atLaunch')])
  mount()
  // The home screen is painted before these compete with it.
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) void loadAhead('later')
  }).observe({ type: 'paint', buffered: true })
}

async function launchInBrowser(mount: () => void): Promise<void> {
  await usePreferences().load()
  const television = televisionDestination()
  await followLanguage()
  const visit = useVisit()
  // A scanner that finds the page already open changes only its fragment.
  useEventListener('hashchange', () => {
    const code = takeScannedCode()
    if (code && visit.status === 'needsCode') void visit.offerCode(code)
  })
  const code = takeScannedCode()
  const transferred =
    location.hash && !television
      ? await import('@renderer/session/storage-transfer').then(({ receiveTransfer }) => receiveTransfer())
      : null
  void useJoining().arriveInBrowser(television ?? transferred ?? savedDestination(), code)
  mount()
}

/** The code in a QR code's link, which is then taken out of the address bar. */
function takeScannedCode(): string | undefined {
  const code = codeInLink(location.hash)
  if (code) history.replaceState(history.state, '', location.pathname)
  return code
}

async function runMenuCommand(command: MenuCommand): Promise<void> {
  const dialogs = useDialogs()
  if (command === 'toggleSound') return usePreferences().toggleSound()
  if (command === 'television') return useTelevision().open()
  if (command === 'rules' || command === 'settings' || command === 'keys') return dialogs.show(command)
  dialogs.closeAll()
  useNotices().question?.answer(null)
  if (command === 'playSolo') await useOwnTables().playSolo()
  if (command === 'host') await useOwnTables().host()
  if (command === 'join') await useJoining().lookForTables()
  if (command === 'leave') await useNavigation().leave()
  if (command === 'history') useNavigation().goTo('history')
}
