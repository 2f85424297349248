import { BrowserWindow, screen, session, type Session } from 'electron'
import type { Preferences } from '@core/library/shared/preferences'
import { lookSchema, type Televised, televisionFragment } from '@protocol/desktop/television'
import icon from '../../../build/icons/icon.png?asset'
import { PAGE_ORIGIN, serveAppPages } from './app-protocol'
import { televisionPlace, type TelevisionPlace } from './displays'
import { refusePermissions } from './security'
import { currentLanguage, words } from './words'

/**
 * The window that shows a party to the room. Its page runs as a guest's browser does: it has no preload, gets a watcher's
 * token for itself, and stores what it likes in a session that is never written to disk.
 */
export class Television {
  private shown: { window: BrowserWindow; party: Televised; place: TelevisionPlace; url: string } | null =
    null
  private session: Session | undefined

  constructor(
    private readonly game: BrowserWindow,
    private readonly preferences: () => Preferences,
  ) {
    game.on('closed', () => this.close())
    screen.on('display-added', () => this.followDisplays())
    screen.on('display-removed', () => this.followDisplays())
  }

  show(party: Televised): void {
    if (this.shown?.party.address !== party.address) return this.open(party)
    const { window } = this.shown
    if (window.isMinimized()) window.restore()
    window.focus()
  }

  close(): void {
    this.shown?.window.destroy()
    this.shown = null
  }

  /** A change of fragment reaches the page without reloading it. */
  followPreferences(): void {
    if (!this.shown) return
    const look = lookSchema.parse({ ...this.preferences(), language: currentLanguage() })
    const url = `${PAGE_ORIGIN}/${televisionFragment({ ...this.shown.party, look })}`
    if (url === this.shown.url) return
    this.shown.url = url
    // It is refused only if the window closes or is sent on first.
    this.shown.window.loadURL(url).catch(() => {})
  }

  private open(party: Televised): void {
    this.close()
    const place = this.placeNow()
    const window = new BrowserWindow({
      ...place.bounds,
      show: false,
      autoHideMenuBar: true,
      title: words().title,
      icon,
      backgroundColor: '#1c120c',
      webPreferences: {
        session: (this.session ??= ownSession()),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        backgroundThrottling: false,
      },
    })
    this.shown = { window, party, place, url: '' }
    window.on('closed', () => this.shown?.window === window && (this.shown = null))
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && key === 'Escape') window.close()
    })
    // A blank window is of no use, and one press opens another.
    window.webContents.on('render-process-gone', () =>
      setTimeout(() => window.isDestroyed() || window.destroy()),
    )
    // The game's window plays the same sounds through the same speakers.
    window.webContents.setAudioMuted(true)
    this.followPreferences()
    window.showInactive()
    if (place.isFullScreen) this.fillDisplay(window)
  }

  private placeNow(): TelevisionPlace {
    const game = screen.getDisplayMatching(this.game.getBounds())
    return televisionPlace(screen.getAllDisplays(), game, this.shown?.place.display)
  }

  private followDisplays(): void {
    if (!this.shown) return
    const { window, place: before } = this.shown
    const place = this.placeNow()
    if (place.display === before.display && place.isFullScreen === before.isFullScreen) return
    this.shown.place = place

    const move = (): void => {
      if (this.shown?.window !== window) return
      window.setBounds(this.shown.place.bounds)
      if (this.shown.place.isFullScreen) this.fillDisplay(window)
      else this.game.focus()
    }
    if (!window.isFullScreen()) return move()
    // A window cannot be moved until it has left full screen, which takes a while on macOS.
    window.once('leave-full-screen', () => setTimeout(move))
    window.setFullScreen(false)
  }

  /** Going full screen takes the keyboard on some systems, so it is handed back. */
  private fillDisplay(window: BrowserWindow): void {
    window.once('enter-full-screen', () => this.game.focus())
    window.setFullScreen(true)
  }
}

function ownSession(): Session {
  const own = session.fromPartition('television')
  refusePermissions(own)
  serveAppPages(own)
  return own
}
