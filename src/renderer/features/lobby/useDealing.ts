import { computed, type ComputedRef, shallowRef } from 'vue'
import { must } from '@core/base/result'
import { tableSizes } from '@core/party/shared/table-sizes'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { MAX_PLAYERS, MIN_PLAYERS } from '@core/rules/options'
import { lobbyLimit, roomFor, type Rules } from '@core/rules/presets'
import { t } from '@renderer/locales/i18n'
import { listed } from '@renderer/locales/prose'
import { isolated } from '@renderer/session/names'
import { isLarge, isPerson, leftOut } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'

/** The options that `roomFor` may change. */
const ROOM_MAKERS = ['tableCards', 'extraCards', 'handSize', 'decks'] as const

/** Those whom the owner has dealt without, and is not asked about again while they stay away. */
const dealtWithout = shallowRef<string[]>([])

/** Rules that seat more, and what they change, which may be nothing. */
interface Room {
  rules: Rules
  words: string
}

export interface Dealing {
  /** What `deal` deals: a game at one table, a first or a later round at several, or the finals. */
  next: ComputedRef<'game' | 'split' | 'round' | 'finals'>
  /** The words on the button for `deal`. */
  label: ComputedRef<string>
  isTooFew: ComputedRef<boolean>
  /** How many would sit at each table, the largest first. */
  sizes: ComputedRef<number[]>
  /** Such as "3 tables of 4 or 5". Null for one table. */
  plan: ComputedRef<string | null>
  /** The other choice of a party that is about to split, while its people can all sit at one table. */
  oneTable: ComputedRef<Room | null>
  /** Rules that seat those who are left out; or, when every seat of a lone table is taken, one more. */
  roomier: ComputedRef<Room | null>
  /** What those who cannot deal are told. */
  waiting: ComputedRef<string>
  /** Asks first, if anyone would be left out. */
  deal(): Promise<void>
  dealOneTable(): Promise<void>
}

export function useDealing(table: () => TableView): Dealing {
  const visit = useVisit()
  const notices = useNotices()

  const keyOf = ({ id }: PlayerInfo): string => `${table().id} ${id}`
  const hasGoneHome = (player: PlayerInfo): boolean =>
    Boolean(player.vanished) && dealtWithout.value.includes(keyOf(player))
  const players = computed(() => visit.shown.filter(({ asking, cover }) => !asking && cover !== 'left'))
  const expected = computed(() => players.value.filter((player) => !hasGoneHome(player)))
  const headcount = computed(() => expected.value.filter(isPerson).length)

  const next = computed(() => {
    const { evening, splits, rules } = table()
    if (evening.finals?.stage === 'due' && !evening.isOver) return 'finals'
    if (splits) return evening.games > 0 && !evening.isOver ? 'round' : 'split'
    return isLarge(table()) && headcount.value > lobbyLimit(rules) ? 'split' : 'game'
  })
  const label = computed(() => t(next.value === 'game' ? 'lobby.start' : `deal.${next.value}`))
  const isTooFew = computed(() => table().seats.length < MIN_PLAYERS)

  const sizes = computed(() =>
    next.value === 'game'
      ? [table().seats.length]
      : tableSizes(expected.value.length, lobbyLimit(table().rules)),
  )
  const plan = computed(() => {
    const tables = sizes.value.length
    if (tables < 2) return null
    const [most, least] = [must(sizes.value[0]), must(sizes.value.at(-1))]
    return least === most ? t('deal.even', { tables, most }) : t('deal.uneven', { tables, least, most })
  })

  function roomAtOneTable(count: number): Room {
    const rules = roomFor(table().rules, count)
    const changed = ROOM_MAKERS.filter((option) => rules[option] !== table().rules[option])
    return { rules, words: listed(changed.map((option) => t(`room.${option}`, rules))) }
  }

  const oneTable = computed(() =>
    plan.value && next.value !== 'finals' && headcount.value <= MAX_PLAYERS
      ? roomAtOneTable(headcount.value)
      : null,
  )
  const roomier = computed(() => {
    if (isLarge(table())) return null
    const { rules, seats } = table()
    const unseated = leftOut(table()).length
    const room = roomAtOneTable(unseated > 0 ? lobbyLimit(rules) + unseated : seats.length + 1)
    return room.words ? room : null
  })

  const waiting = computed(() => {
    if (visit.status === 'closed') return t('lobby.closed')
    const owner = visit.shown.find((player) => player.owner)
    return owner ? t('lobby.waitingFor', { name: owner.name }) : t('lobby.waitingForHost')
  })

  const vanished = (): PlayerInfo[] => players.value.filter((player) => player.vanished)

  /** A phone that is away may only be locked. Gives null if there is to be no deal. */
  async function wouldDealAway(): Promise<boolean | null> {
    if (vanished().every(hasGoneHome)) return false
    const leavesOut = await notices.ask('away', { names: listed(vanished().map(({ name }) => name)) })
    return leavesOut === null ? null : !leavesOut
  }

  async function start(split: boolean, room?: Room): Promise<void> {
    const withAway = await wouldDealAway()
    if (withAway === null) return
    if (room?.words && !(await visit.ask({ type: 'setRules', rules: room.rules }))) return
    const without = withAway ? [] : vanished().map(keyOf)
    if (await visit.ask({ type: 'start', split, withAway })) dealtWithout.value = without
  }

  async function deal(): Promise<void> {
    const names = leftOut(table()).map(({ name }) => isolated(name))
    const room = roomier.value
    if (names.length === 0 || !room) return start(next.value !== 'game')
    const makesRoom = await notices.ask('leftOut', { names: listed(names), changes: room.words })
    if (makesRoom !== null) await start(false, makesRoom ? room : undefined)
  }

  async function dealOneTable(): Promise<void> {
    if (oneTable.value) await start(false, oneTable.value)
  }

  return { next, label, isTooFew, sizes, plan, oneTable, roomier, waiting, deal, dealOneTable }
}
