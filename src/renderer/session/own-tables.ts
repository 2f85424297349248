import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { must } from '@core/base/result'
import { tableNameFor, UNNAMED } from '@core/party/shared/default-names'
import { type Challenge, type ChallengeKind, policyOf } from '@core/party/shared/policy'
import type { OwnTable, OwnTableKind } from '@protocol/desktop/calls'
import { t } from '@renderer/locales/i18n'
import { useNotices } from '@renderer/ui/notices'
import { useDialogs } from './dialogs'
import { useLeaving } from './leaving'
import { useNavigation } from './navigation'
import { type Hosting, hosting } from './platform'
import { usePreferences } from './preferences'
import { useVisit } from './visit'

interface Opening {
  resuming?: boolean
  deals?: boolean
  /** The daily deal or the game of the ladder that is to be dealt. */
  challenge?: Challenge
}

/** The tables that this device hosts. Every question is asked before anything is given up. */
export const useOwnTables = defineStore('own-tables', () => {
  const visit = useVisit()
  const notices = useNotices()
  const dialogs = useDialogs()
  const preferences = usePreferences()
  const leaving = useLeaving()
  const { arrive, leave, onLeftTable } = useNavigation()
  /** What is saved of each kind. Null where there is no hosting. */
  const saved = shallowRef<Record<OwnTableKind, OwnTable> | null>(null)
  let opening = false
  const app = (): Hosting => must(hosting)

  let closing = Promise.resolve()
  onLeftTable(() => (closing = app().closeTable().then(readSaves)))

  async function readSaves(): Promise<void> {
    saved.value = await app().ownTables()
  }

  /** Whether to resume the saved table or to replace it, or null to do neither. */
  async function wouldResume(kind: OwnTableKind): Promise<boolean | null> {
    // Until then, a game that has just been left is not known to be saved.
    await closing
    if (visit.destination) await leaving.finishForBots().then(readSaves)
    const table = saved.value?.[kind]
    if (!table?.resumable) return false
    if (policyOf({ kind }).keepsOpponents) return (await notices.ask('replace')) ? false : null
    const replaces = await notices.ask(table.unfinished ? 'replaceHostedGame' : 'replaceEvening')
    return replaces === null ? null : !replaces
  }

  async function openOwn(
    kind: OwnTableKind,
    { resuming, deals = false, challenge }: Opening = {},
  ): Promise<void> {
    const resume = opening ? null : resuming || (await wouldResume(kind))
    const isThere = Boolean(visit.destination?.ownerToken) && visit.table?.kind === kind
    if (resume === null || (resume && isThere)) return
    if (!(await leave({ forAnother: true, isReplaced: isThere }))) return

    const { name, character, botSpeed } = preferences.chosen
    const tableName = kind === 'hosted' ? tableNameFor(name || UNNAMED.player) : UNNAMED[kind]
    opening = true
    const opened = await app()
      .openTable({ kind, name: tableName, resume, challenge, player: { name, character, botSpeed, deals } })
      .finally(() => (opening = false))
    if (!opened.ok) {
      // A table that has moved on is offered in a dialog of its own.
      const { error } = opened
      return error.code === 'movedOn' ? undefined : notices.warn(() => t(`openFault.${error.code}`, error))
    }

    const { address, token, formerPort } = opened.value
    if (formerPort) notices.warn(() => t('link.newPort', { formerPort, port: address.split(':').at(-1) }))
    await arrive(
      { address, tableId: null, ownerToken: token, watching: false },
      async () => resume || visit.showDeal(),
    )
  }

  const playSolo = (): Promise<void> => openOwn('solo', { deals: true })

  /** Gives up a daily deal or a game of the ladder, at its table or away from it, and shows where that leaves the player. */
  async function giveUp(kind: ChallengeKind): Promise<void> {
    if (!(await notices.ask(kind === 'daily' ? 'giveUpDaily' : 'giveUpLadder')) || !(await leave())) return
    await app().giveUp(kind).then(readSaves)
    dialogs.show(kind)
  }

  async function host(): Promise<void> {
    if (await dialogs.askName()) await openOwn('hosted')
  }

  return { saved, readSaves, openOwn, playSolo, giveUp, host }
})
