import { createEventHook, until, useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { isSameName } from '@core/base/names'
import { must } from '@core/base/result'
import { tableOf, UNNAMED } from '@core/party/shared/default-names'
import { codeInLink } from '@core/party/shared/entry'
import { type Challenge, type ChallengeKind, policyOf } from '@core/party/shared/policy'
import type {
  Desktop,
  FoundTable,
  MenuCommand,
  OwnTable,
  OwnTableKind,
  StorageNotice,
} from '@protocol/desktop/calls'
import { t } from '@renderer/locales/i18n'
import { causeInWords } from '@renderer/ui/cause-words'
import { useNotices } from '@renderer/ui/notices'
import { desktop } from './desktop'
import { useDialogs } from './dialogs'
import { useLeaving } from './leaving'
import { usePreferences } from './preferences'
import { type Destination, useVisit } from './visit'

interface Opening {
  resuming?: boolean
  deal?: boolean
  /** What a set table is to deal. */
  challenge?: Challenge
}

/** Getting to a table and away from it. Every question is asked before anything is given up. */
export const useNavigation = defineStore('navigation', () => {
  const visit = useVisit()
  const notices = useNotices()
  const dialogs = useDialogs()
  const preferences = usePreferences()
  const leaving = useLeaving()
  const page = shallowRef<'home' | 'join' | 'puzzles' | 'history'>('home')
  const ownTables = shallowRef<Record<OwnTableKind, OwnTable> | null>(null)
  /** A table is being opened, joined or dealt, and its lobby should not flash by. */
  const arriving = shallowRef(false)
  /** Why a seat was refused on arrival. */
  const joinFault = shallowRef<string | null>(null)
  /** Whatever is open over the page, such as a replay, is to close. */
  const movingOn = createEventHook()
  let arrivals = 0
  let opening = false
  const app = (): Desktop => must(desktop)

  async function launch(): Promise<void> {
    const code = takeScannedCode()
    const carried = location.hash ? await import('./storage-transfer').then(({ unpack }) => unpack()) : null
    const interrupted = carried ?? visit.interrupted()
    if (!desktop) return void arriveInBrowser(interrupted, code)
    const warn = (notice: StorageNotice): void =>
      notices.warn(() =>
        t(`storage.${notice.kind}`, { ...notice, cause: 'cause' in notice && causeInWords(notice.cause) }),
      )
    desktop.on('notice', warn)
    desktop.on('menu', (command) => void obey(command))
    const [launched] = await Promise.all([desktop.launch(), lookAtSaves()])
    preferences.chosen = launched.preferences
    preferences.systemLanguages = launched.systemLanguages
    launched.notices.forEach(warn)
    if (interrupted) visit.enter(interrupted)
  }

  /** The code in a QR code's link, which is then taken out of the address bar. */
  function takeScannedCode(): string | undefined {
    const code = codeInLink(location.hash)
    if (code) history.replaceState(history.state, '', location.pathname)
    return code
  }

  // A scanner that finds the page already open changes only its fragment.
  useEventListener('hashchange', () => {
    const code = takeScannedCode()
    if (code && visit.link === 'needsCode') void visit.offerCode(code)
  })

  /** A new tab looks before it takes the browser's seat: if that is in use, it is offered `Join` and `Watch`. */
  async function arriveInBrowser(interrupted: Destination | null, code?: string): Promise<void> {
    const here = { address: location.host, tableId: null, ownerToken: null, watching: false }
    if (interrupted || preferences.seatAt(null)?.player === undefined)
      return visit.enter({ ...(interrupted ?? here), ...(code && { code }) })
    await arrive({ ...here, secondTab: true, code }, async () => {
      // The kept token may no longer be good, and then the code that let this tab in is needed once more.
      if (visit.meElsewhere?.away !== false) visit.enter({ ...here, code: visit.table?.code })
    })
  }

  async function lookAtSaves(): Promise<void> {
    ownTables.value = await app().ownTables()
  }

  async function obey(command: MenuCommand): Promise<void> {
    if (command === 'toggleSound') return preferences.toggleSound()
    if (command === 'rules' || command === 'settings' || command === 'keys') return dialogs.show(command)
    dialogs.closeAll()
    notices.question?.answer(null)
    if (command === 'playSolo') await playSolo()
    if (command === 'host') await host()
    if (command === 'join') await lookForTables()
    if (command === 'leave') await leave()
    if (command === 'history') {
      void movingOn.trigger()
      page.value = 'history'
    }
  }

  /** Enters a table, and then does whatever comes before showing it. */
  async function arrive(to: Destination, settleIn: () => Promise<unknown>): Promise<void> {
    const arrival = ++arrivals
    const isCalledOff = (): boolean => visit.destination === null || arrival !== arrivals
    arriving.value = true
    joinFault.value = null
    visit.enter(to)
    // A browser that is turned away goes on from the screen that says so. The app waits there for the code.
    await until(() => visit.table !== null || isCalledOff() || (!desktop && visit.isCutOff)).toBe(true)
    if (isCalledOff()) return
    if (visit.table) await settleIn()
    arriving.value = false
  }

  /** Whether to resume the saved table or to replace it, or null to do neither. */
  async function wouldResume(kind: OwnTableKind): Promise<boolean | null> {
    if (visit.destination) await leaving.finishForBots().then(lookAtSaves)
    const saved = ownTables.value?.[kind]
    if (!saved?.resumable) return false
    if (policyOf({ kind }).keepsOpponents) return (await notices.ask('replace')) ? false : null
    const replaces = await notices.ask(saved.unfinished ? 'replaceHostedGame' : 'replaceEvening')
    return replaces === null ? null : !replaces
  }

  async function openOwn(kind: OwnTableKind, { resuming, deal, challenge }: Opening = {}): Promise<void> {
    const resume = opening ? null : resuming || (await wouldResume(kind))
    const isThere = Boolean(visit.destination?.ownerToken) && visit.table?.kind === kind
    if (resume === null || (resume && isThere)) return
    if (!(await leave({ forAnother: true, isReplaced: isThere }))) return

    const myName = preferences.chosen.name || UNNAMED.player
    const { isShared, sharesScreen } = policyOf({ kind })
    const name = kind === 'hosted' ? tableOf(myName) : UNNAMED[kind]
    opening = true
    const opened = await app()
      .openTable({ kind, name, resume, challenge })
      .finally(() => (opening = false))
    if (!opened.ok) {
      // A table that has moved on is offered in a dialog of its own.
      const { error } = opened
      return error.code === 'movedOn' ? undefined : notices.warn(() => t(`openFault.${error.code}`, error))
    }

    const { address, token, formerPort } = opened.value
    if (formerPort) notices.warn(() => t('link.newPort', { formerPort, port: address.split(':').at(-1) }))
    await arrive({ address, tableId: null, ownerToken: token, watching: false }, async () => {
      const { botSpeed } = preferences.chosen
      if (botSpeed && (!isShared || !resume)) await visit.ask({ type: 'configure', settings: { botSpeed } })
      if (!resume && !sharesScreen) await visit.join(myName)
      if (!resume && sharesScreen && preferences.chosen.name)
        await visit.ask({ type: 'addPerson', name: myName })
      if (deal) await visit.ask({ type: 'start' })
    })
  }

  const playSolo = (): Promise<void> => openOwn('solo', { deal: true })

  /** Gives a set game up, at its table or away from it, and shows where that leaves the player. */
  async function giveUp(kind: ChallengeKind): Promise<void> {
    if (!(await notices.ask(kind === 'daily' ? 'giveUpDaily' : 'giveUpLadder')) || !(await leave())) return
    await app().giveUp(kind).then(lookAtSaves)
    dialogs.show(kind)
  }

  async function host(): Promise<void> {
    if (await dialogs.askName()) await openOwn('hosted')
  }

  async function lookForTables(): Promise<void> {
    if ((await dialogs.askName()) && (await leave({ forAnother: true }))) page.value = 'join'
  }

  function visitTable({ address, info }: FoundTable, watching: boolean, code?: string): Promise<void> {
    return arrive({ address, tableId: info?.id ?? '', ownerToken: null, watching, code }, async () => {
      const { name } = preferences.chosen
      // An empty seat in this name may be their own, which the welcome screen asks about.
      const mayBeBack = visit.everyone.some((player) => player.away && isSameName(player.name, name))
      if (!watching && !visit.me && !mayBeBack) joinFault.value = await visit.join(name)
    })
  }

  function goBack(): void {
    const { address, table } = must(preferences.chosen.wayBack)
    visit.enter({ address, tableId: table, ownerToken: null, watching: false, returning: true })
  }

  /** Closes whatever stands in front of the table. */
  function toTable(): void {
    void movingOn.trigger()
    page.value = 'home'
  }

  /** Goes home, or in a browser to the table's first page. Gives false if the person stays. */
  async function leave({ forAnother = false, isReplaced = false } = {}): Promise<boolean> {
    const wasAtTable = visit.destination !== null
    if (!isReplaced && !(await leaving.takeLeave(forAnother))) return false

    joinFault.value = null
    arriving.value = false
    if (!desktop) {
      visit.redirect({ watching: false })
      return true
    }
    void movingOn.trigger()
    visit.exit()
    page.value = 'home'
    if (wasAtTable) await desktop.closeTable().then(lookAtSaves)
    return true
  }

  return {
    page,
    ownTables,
    arriving,
    joinFault,
    onMovingOn: movingOn.on,
    launch,
    openOwn,
    playSolo,
    giveUp,
    host,
    lookForTables,
    visitTable,
    goBack,
    toTable,
    leave,
  }
})
