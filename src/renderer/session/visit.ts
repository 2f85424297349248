import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Move } from '@core/engine/shared/moves'
import type { Request } from '@core/party/requests'
import type { NetworkReport } from '@core/party/shared/network'
import type { BookPage, BookSummary } from '@core/party/shared/regulars'
import type { TableSummary, TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useNotices } from '@renderer/ui/notices'
import type { Destination } from './destination'
import { type Frame, nextFrame, withDealShown } from './frame'
import { withShownNames } from './names'
import { useNews } from './news'
import { usePreferences } from './preferences'
import { refusalInWords } from './refusals'
import { TableConnection } from './table-connection'
import type { Hint, Reacted, Update } from './table-socket'

/** The table that this window is at: its latest view, and what may be asked of it. */
export const useVisit = defineStore('visit', () => {
  const preferences = usePreferences()
  const notices = useNotices()
  const news = useNews()
  const table = shallowRef<TableView | null>(null)
  const frame = shallowRef<Frame | null>(null)
  const hint = shallowRef<Hint | null>(null)
  const reacted = createEventHook<Reacted>()
  /** What the host has told of its book of regulars, if that has anyone in it. */
  const regulars = shallowRef<BookSummary | null>(null)
  const bookPageCame = createEventHook<BookPage | null>()
  const networkReported = createEventHook<NetworkReport>()
  /** Every table of a round, in order. It is empty at one table, and keeps up with moves only while this window has no cards. */
  const tables = shallowRef<TableSummary[]>([])
  /** When this window heard the evening end, by `performance.now`, until it has shown the finale. */
  const eveningEnd = shallowRef<{ at: number; isByGame: boolean } | null>(null)
  /** The seats of the table that is shown come first. */
  const everyone = computed(() => {
    const view = table.value
    const elsewhere = tables.value.flatMap(({ gameNumber, seats }) =>
      gameNumber === view?.gameNumber ? [] : seats,
    )
    return view ? [...view.seats, ...elsewhere, ...view.waiting, ...(view.benched ?? [])] : []
  })
  const me = computed(() => everyone.value.find((player) => player.id === table.value?.you.id) ?? null)
  /** Everyone, seats first, under the names that are shown. */
  const shown = computed(() => withShownNames(everyone.value))
  /** The player whose token this browser has, when another tab or another device has their place. */
  const meElsewhere = computed(() => {
    const view = table.value
    const player = view && !me.value ? (view.you.ownPlace ?? preferences.seatAt(view.id)?.player) : undefined
    return shown.value.find(({ id, cover }) => id === player && cover !== 'left') ?? null
  })
  const connection = new TableConnection({
    table: () => table.value,
    hasPlace: () => me.value !== null,
    onUpdate,
    onTables: (told) => (tables.value = told),
    onNews: (items) => table.value && news.hear(items, table.value),
    onRegulars: (summary) => (regulars.value = summary),
    onBook: bookPageCame.trigger,
    onNetwork: networkReported.trigger,
    onHint: (given) => (hint.value = given),
    onReaction: reacted.trigger,
  })
  const { destination, status } = connection
  /** There is a choice still to make, between joining and watching. */
  const isUndecided = computed(
    () => !me.value && !destination.value?.watching && !destination.value?.ownerToken,
  )

  function enter(to: Destination): void {
    exit()
    connection.open(to)
  }

  function exit(): void {
    // The table goes first, so that no watcher sees one with no destination.
    table.value = frame.value = hint.value = eveningEnd.value = regulars.value = null
    tables.value = []
    connection.close()
    news.clear()
  }

  function onUpdate(update: Update): void {
    const { id, gameNumber, evening } = update.table
    const before = table.value?.id === id ? table.value : null
    if (!before) {
      news.clear()
      regulars.value = null
    }
    // A hint or a refusal may name a card of whoever had the screen.
    if (before && update.table.curtain?.holder !== before.curtain?.holder) {
      hint.value = null
      notices.remark(null)
    }
    if (update.table.epoch !== before?.epoch) hint.value = null
    if (!evening.isOver) eveningEnd.value = null
    else if (before?.evening.isOver === false)
      eveningEnd.value = { at: performance.now(), isByGame: evening.games > before.evening.games }
    frame.value = nextFrame(before?.gameNumber === gameNumber ? frame.value : null, update)
    if (update.tables || !update.table.round) tables.value = update.tables ?? []
    table.value = update.table
    if (update.type === 'welcome') resumeWatching(update.table)
    else noteWatching(update.table)
  }

  function noteWatching({ round, gameNumber }: TableView): void {
    const watchedGame = round && round.table !== round.own ? gameNumber : undefined
    if (watchedGame !== destination.value?.watchedGame) connection.redirect({ watchedGame })
  }

  /** The host forgets what a connection watched. Once the round is over, a player's own result matters more. */
  function resumeWatching({ round }: TableView): void {
    const watched =
      1 + tables.value.findIndex(({ gameNumber }) => gameNumber === destination.value?.watchedGame)
    if (!round || watched === 0 || watched === round.table || (round.own && round.inPlay === 0)) return
    void connection.request({ type: 'watch', table: watched })
  }

  /** A table acts out its latest move on appearing. For someone who was elsewhere that is stale, unless it is the deal. */
  function skipLatestMove(): void {
    if (frame.value?.view.step) frame.value = { ...frame.value, fresh: null }
  }

  function showDeal(): void {
    frame.value &&= withDealShown(frame.value)
  }

  /** Makes a request, and says why if it is refused. */
  async function ask(wanted: Request): Promise<boolean> {
    const { refusal } = await connection.request(wanted)
    if (refusal) notices.remark(status.value === 'closed' ? t('link.closed') : refusalInWords(refusal))
    return !refusal
  }

  /** Gives the refusal in words, or null. */
  async function join(name: string): Promise<string | null> {
    await connection.switchToOwnToken()
    const { refusal } = await connection.request({
      type: 'join',
      name,
      character: preferences.chosen.character,
    })
    return refusal && refusalInWords(refusal)
  }

  async function claim(player: number | null, name = preferences.chosen.name): Promise<boolean> {
    await connection.switchToOwnToken()
    return me.value?.id === player || ask({ type: 'claim', player, name })
  }

  /** `step` is that of the view which the move was chosen in. */
  async function move(made: Move, step: number): Promise<string | null> {
    news.dismissKind('timedOut')
    const { gameNumber: game = 0, epoch = 0 } = table.value ?? {}
    return (await connection.request({ type: 'move', game, epoch, step, move: made })).refusal
  }

  return {
    table,
    tables,
    frame,
    hint,
    eveningEnd,
    everyone,
    shown,
    me,
    meElsewhere,
    isUndecided,
    regulars,
    onBookPage: bookPageCame.on,
    onNetworkReport: networkReported.on,
    onReaction: reacted.on,
    enter,
    exit,
    skipLatestMove,
    showDeal,
    ask,
    join,
    claim,
    move,
    standUp: () => connection.giveUpPlace(() => ask({ type: 'leave' })),

    destination,
    status,
    isCutOff: connection.isCutOff,
    wrongCode: connection.wrongCode,
    movedTo: connection.movedTo,
    onAnotherTable: connection.anotherTable.on,
    redirect: (changes: Partial<Destination>) => connection.redirect(changes),
    offerCode: (code: string) => connection.offerCode(code),
    askToReturn: () => connection.askToReturn(),
    joinAnew: () => connection.joinAnew(),
  }
})
