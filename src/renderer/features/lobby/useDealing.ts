import { computed, type ComputedRef } from 'vue'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { lobbyLimit, roomFor, type Rules } from '@core/rules/presets'
import { t } from '@renderer/locales/i18n'
import { listed } from '@renderer/locales/prose'
import { isolated } from '@renderer/session/names'
import { leftOut } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'

/** The options that `roomFor` may change. */
const ROOM_MAKERS = ['tableCards', 'handSize', 'decks'] as const

/** Those whom the owner has dealt without, and is not asked about again while they stay away. */
let dealtWithout: string[] = []

export interface Dealing {
  /** Rules that seat those who are waiting; or, when every seat is taken, one more. */
  roomier: ComputedRef<{ rules: Rules; words: string } | null>
  /** What those who cannot deal are told. */
  waiting: ComputedRef<string>
  /** Asks first, if anyone would be left out. */
  deal(): Promise<void>
}

export function useDealing(table: () => TableView): Dealing {
  const visit = useVisit()
  const notices = useNotices()

  const roomier = computed(() => {
    const { rules, seats } = table()
    const unseated = leftOut(table()).length
    const changed = roomFor(rules, unseated > 0 ? lobbyLimit(rules) + unseated : seats.length + 1)
    const changes = ROOM_MAKERS.filter((option) => changed[option] !== rules[option]).map((option) =>
      t(`room.${option}`, changed),
    )
    return changes.length > 0 ? { rules: changed, words: listed(changes) } : null
  })

  const waiting = computed(() => {
    if (visit.status === 'closed') return t('lobby.closed')
    const owner = visit.shown.find((player) => player.owner)
    return owner ? t('lobby.waitingFor', { name: owner.name }) : t('lobby.waitingForHost')
  })

  const vanished = (): PlayerInfo[] => visit.shown.filter((player) => player.vanished && player.hasRoom)
  const keyOf = ({ id }: PlayerInfo): string => `${table().id} ${id}`

  /** A phone that is away may only be locked. Gives null if there is to be no deal. */
  async function wouldDealAway(): Promise<boolean | null> {
    if (vanished().every((player) => dealtWithout.includes(keyOf(player)))) return false
    const leavesOut = await notices.ask('away', { names: listed(vanished().map(({ name }) => name)) })
    return leavesOut === null ? null : !leavesOut
  }

  async function deal(): Promise<void> {
    const names = leftOut(table()).map(({ name }) => isolated(name))
    if (names.length > 0 && roomier.value) {
      const { rules, words } = roomier.value
      const makesRoom = await notices.ask('leftOut', { names: listed(names), changes: words })
      if (makesRoom === null || (makesRoom && !(await visit.ask({ type: 'setRules', rules })))) return
    }
    const withAway = await wouldDealAway()
    if (withAway === null) return
    if (await visit.ask({ type: 'start', withAway })) dealtWithout = withAway ? [] : vanished().map(keyOf)
  }

  return { roomier, waiting, deal }
}
