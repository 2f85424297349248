// What the main process is to the app's window, in a page with nothing behind it.
import { createEventHook, useClipboard, useEventListener } from '@vueuse/core'
import { ok } from '@core/base/result'
import { ratingsOver } from '@core/challenges/rating'
import { archiveStore } from '@core/library/archive-store'
import { benchmarkFor } from '@core/library/benchmarks'
import { Challenges } from '@core/library/challenges'
import { PastGames } from '@core/library/past-games'
import { KeptProgress } from '@core/library/progress'
import { type Progress, withPuzzleTried } from '@core/library/shared/progress'
import type { Notify } from '@core/library/shared/store'
import type { PageServices } from '@renderer/session/platform'
import { pageStore } from '@renderer/session/player-store'
import { keep } from '@renderer/ui/browser-storage'
import { BrowserFolder, type BrowserFolderPorts } from './browser-folder'
import { PageTables } from './page-tables'
import { pageSecrets, pageThinker } from './ports'

/** A change to localStorage is the one signal that reaches other tabs in every browser. */
const OPENED_KEY = 'tens-and-twos/opened'

interface WebGame extends PageServices {
  reopen: PageTables['reopen']
}

export async function startWebGame(ports: BrowserFolderPorts & { notify: Notify }): Promise<WebGame> {
  const { notify } = ports
  const folder = await BrowserFolder.open(ports)
  keep('localStorage', OPENED_KEY, pageSecrets.newToken())
  useEventListener('storage', ({ key }) => key === OPENED_KEY && folder.checkRevision())
  // A tab that was frozen has missed that signal.
  useEventListener(document, 'visibilitychange', () => folder.checkRevision())

  const progressed = createEventHook<Progress>()
  const progress = new KeptProgress(folder, notify, progressed.trigger)
  const past = new PastGames(folder, import.meta.env.RELEASE, notify)
  const tables = new PageTables(folder, notify, new Challenges(progress))
  let hasAskedToPersist = false

  /** Firefox puts this to the player, so it waits until they have something to keep. */
  function askToPersist(): void {
    if (!hasAskedToPersist && 'storage' in navigator) void navigator.storage.persist?.().catch(() => {})
    hasAskedToPersist = true
  }
  progressed.on(askToPersist)

  return {
    playerStore: {
      ...pageStore(),
      watchProgress(listener) {
        progressed.on(listener)
        listener(progress.current)
      },
      tryPuzzle: async (id, solved) => void progress.change((before) => withPuzzleTried(before, id, solved)),
      ratings: async () => ratingsOver(progress.current.ladder),
      archive: archiveStore(async () => past, progress),
    },
    hosting: {
      ownTables: () => tables.summaries(),
      async openTable(table) {
        askToPersist()
        const opened = await tables.open(table)
        return opened.ok ? ok({ address: table.kind, token: opened.value.token, formerPort: null }) : opened
      },
      closeTable: () => tables.close(),
      giveUp: (kind) => tables.giveUp(kind),
      benchmark: (date, name) => benchmarkFor(date, name, progress.current.daily, pageThinker),
      connect: () => tables.connect(),
    },
    // A site on plain HTTP has only the legacy way.
    copyText: useClipboard({ legacy: true }).copy,
    reopen: (address, token) => tables.reopen(address, token),
  }
}
