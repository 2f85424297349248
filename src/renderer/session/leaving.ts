import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { policyOf } from '@core/party/shared/policy'
import { t } from '@renderer/locales/i18n'
import { type Question, useNotices } from '@renderer/ui/notices'
import { hasHomeScreen, standby, type Standby } from './platform'
import { isPerson } from './players'
import { useVisit } from './visit'

/** What it takes to leave a table with nothing lost unasked. */
export const useLeaving = defineStore('leaving', () => {
  const visit = useVisit()
  const notices = useNotices()

  /** The player's part in a game that is still being played. */
  const part = computed(() => {
    const { game, round } = visit.table ?? {}
    if (round?.own && round.own !== round.table)
      return visit.tables[round.own - 1]?.phase === 'over' ? null : 'out'
    if (!game?.own || game.phase === 'over') return null
    return game.places.includes(game.own.seat) ? 'out' : 'in'
  })

  // A table can change hosts under an open question. A yes to giving up a seat must not then close it for everyone.
  watch(
    () => Boolean(visit.destination?.ownerToken),
    () => notices.question?.answer(null),
    { flush: 'sync' },
  )

  /** Someone who is out, with only bots left to play, leaves a finished game: it is scored, and kept. */
  function wouldPlayOut(): boolean {
    const isAlone = visit.table?.game?.own && visit.table.seats.filter(isPerson).length === 1
    return part.value === 'out' && Boolean(isAlone) && visit.status === 'online'
  }

  async function finishForBots(): Promise<void> {
    if (wouldPlayOut()) await visit.ask({ type: 'playOut' })
  }

  function question(forAnother: boolean): Question['key'] | null {
    const { destination, table, me } = visit
    if (destination?.ownerToken) {
      if (table?.unsaved) return 'leaveUnsaved'
      if (table && policyOf(table).sharesScreen) return null
      return visit.everyone.some((player) => isPerson(player) && player.id !== me?.id) ? 'close' : null
    }
    if (!me) return null
    if (part.value === 'in') return 'leave'
    if (part.value === 'out' && hasHomeScreen) return 'leaveEarly'
    return forAnother ? 'leaveSeat' : 'leaveOut'
  }

  /** What a guest gives up besides the seat. */
  function furtherCosts(): string[] {
    const { destination, table } = visit
    if (!table || destination?.ownerToken) return []
    return [...(table.you.owner ? [t('leaving.role')] : []), ...(table.shut ? [t('leaving.locked')] : [])]
  }

  /** Out of reach, the app can still go home. That is no leaving: the seat waits for its return. */
  const isOutOfReach = (): boolean =>
    !visit.destination?.ownerToken && hasHomeScreen && visit.status !== 'online'

  /** Back is easily pressed by accident, so it asks even where `takeLeave` would not. */
  async function isMeant(): Promise<boolean> {
    const isSeatKept = Boolean(visit.destination?.ownerToken) || isOutOfReach()
    const willBeAsked = !isOutOfReach() && !wouldPlayOut() && question(false) !== null
    if (willBeAsked) return true
    return Boolean(await notices.ask(isSeatKept ? 'leaveForNow' : 'stopWatching'))
  }

  async function offerHandOver(app: Standby): Promise<boolean> {
    const handsOver = await notices.ask('handOver')
    if (!handsOver) return handsOver === false
    const isTaken = await app.handOver()
    // The backup may have gone while the question was open, and then the table has nothing to tell.
    if (!isTaken) notices.warn(() => t('backup.failed'))
    return isTaken
  }

  /** Asks where leaving costs something, and gives up a guest's seat. Gives false if the person stays. */
  async function takeLeave(forAnother: boolean): Promise<boolean> {
    const isGuest = !visit.destination?.ownerToken
    if (isOutOfReach()) return true
    await finishForBots()
    const asked = question(forAnother)
    const hasBackup = (visit.table?.backup?.status ?? 'behind') !== 'behind'
    if (asked === 'close' && hasBackup && standby) return offerHandOver(standby)
    if (asked && !(await notices.ask(asked, {}, furtherCosts()))) return false
    return isGuest && visit.me ? visit.standUp() : true
  }

  return { finishForBots, isMeant, takeLeave }
})
