import { type BrowserWindow, dialog } from 'electron'
import { words } from './words'

/** A page that dies more often than this within `RECENT_MS` would only die again. */
const MOST_RELOADS = 2
const RECENT_MS = 60_000

/** Brings the page back when its process dies. The table runs in this process, and goes on whatever becomes of the page. */
export function reloadAfterCrashes(window: BrowserWindow, log: (line: string) => void): void {
  let crashes: number[] = []

  async function recover(): Promise<void> {
    if (window.isDestroyed()) return
    const now = performance.now()
    crashes = [...crashes.filter((at) => now - at < RECENT_MS), now]
    const isWanted = crashes.length <= MOST_RELOADS || (await wouldTryAgain(window))
    if (window.isDestroyed()) return
    if (isWanted) window.reload()
    else window.close()
  }

  window.webContents.on('render-process-gone', (_event, { reason }) => {
    log(`the window's process ended: ${reason}`)
    // To reload from inside this event kills the main process.
    if (reason !== 'clean-exit') setTimeout(() => void recover())
  })
}

async function wouldTryAgain(window: BrowserWindow): Promise<boolean> {
  const { crashing, menu } = words()
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: crashing.message,
    detail: crashing.detail,
    buttons: [crashing.again, menu.quit],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 0
}
