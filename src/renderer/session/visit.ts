import { createEventHook, until, useDocumentVisibility, useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import * as z from 'zod/mini'
import type { Move } from '@core/engine/shared/moves'
import type { Request } from '@core/party/requests'
import type { TableView } from '@core/party/shared/view'
import { sealedChannel } from '@protocol/sealing'
import { t } from '@renderer/locales/i18n'
import { keep, recall } from '@renderer/ui/browser-storage'
import { useNotices } from '@renderer/ui/notices'
import { desktop } from './desktop'
import { eitherChannel } from './either-channel'
import { type Frame, nextFrame } from './frame'
import { openHttpChannel } from './http-channel'
import { newKeyPair } from './key-pair'
import { withShownNames } from './names'
import { useNews } from './news/news'
import { usePreferences } from './preferences'
import { refusalInWords } from './refusals'
import {
  type Answer,
  type Hint,
  isFinal,
  type Link,
  type Pass,
  type Reacted,
  TableSocket,
  type Update,
} from './table-socket'
import { Tokens } from './tokens'
import { openWebSocket } from './web-socket'
import { whileNeeded } from './while-needed'

const KEY = 'tens-and-twos/visit'

const destinationSchema = z.object({
  address: z.string(),
  /** Null in a browser, which learns it from the table. */
  tableId: z.nullable(z.string()),
  /** Given by the preload, for a table of this app's own. */
  ownerToken: z.nullable(z.string()),
  watching: z.boolean(),
  /** Another tab may be using the browser's seat, so this one leaves its token alone until it is asked to play. */
  secondTab: z.optional(z.boolean()),
  /** The table's code, as it was scanned or typed, until the host has answered it. */
  code: z.optional(z.string()),
  /** The address comes from an advert, so only the table that was looked for will do there. */
  advertised: z.optional(z.boolean()),
  /** The app is going back to a table that may have moved since. */
  returning: z.optional(z.boolean()),
  /** The id of the table that this window was last let in at. */
  wasAt: z.optional(z.string()),
})
export type Destination = z.infer<typeof destinationSchema>

/** This window's time at one table. */
export const useVisit = defineStore('visit', () => {
  const preferences = usePreferences()
  const notices = useNotices()
  const news = useNews()
  const destination = shallowRef<Destination | null>(null)
  const link = shallowRef<Link>('connecting')
  const table = shallowRef<TableView | null>(null)
  const frame = shallowRef<Frame | null>(null)
  const hint = shallowRef<Hint | null>(null)
  /** Where the table has gone, as its last host said. */
  const movedTo = shallowRef<string | null>(null)
  const everyone = computed(() => (table.value ? [...table.value.seats, ...table.value.waiting] : []))
  const me = computed(() => everyone.value.find((player) => player.id === table.value?.you.id) ?? null)
  /** Everyone, seats first, under the names that are shown. */
  const shown = computed(() => withShownNames(everyone.value))
  /** The player whose token this browser has, when another tab or another device has their place. */
  const meElsewhere = computed(() => {
    const view = table.value
    const player = view && !me.value ? (view.you.ownPlace ?? preferences.seatAt(view.id)?.player) : undefined
    return shown.value.find(({ id, cover }) => id === player && cover !== 'left') ?? null
  })
  /** There is a choice still to make, between joining and watching. */
  const isUndecided = computed(
    () => !me.value && !destination.value?.watching && !destination.value?.ownerToken,
  )
  const isCutOff = computed(() => isFinal(link.value) || link.value === 'needsApproval')
  /** Set when the host has refused a code. */
  const wrongCode = shallowRef<{ waitSeconds?: number } | null>(null)
  const reacted = createEventHook<Reacted>()
  /** Another table has answered at this one's address. A listener gives true if it has found this one elsewhere. */
  const metAnother = createEventHook()
  const visibility = useDocumentVisibility()
  /** Each HTTP channel holds one of a browser's six connections to the host, and the seated tab needs one more to move. */
  const needsChannel = (): boolean =>
    Boolean(desktop || visibility.value === 'visible' || !table.value || me.value || table.value.you.owner)
  const open = eitherChannel(openWebSocket, whileNeeded(openHttpChannel, needsChannel))
  let socket: TableSocket | null = null
  const tokens = new Tokens()
  let leaving = false

  watch(destination, (to) => keep('sessionStorage', KEY, to))
  watch(
    () => destination.value?.address,
    (now, before) => now && before && socket?.wake(),
  )
  useEventListener(window, ['pageshow', 'online'], () => socket?.wake())
  useEventListener(document, 'visibilitychange', () => document.hidden || socket?.wake())

  /** Where this window was before it was reloaded. */
  function interrupted(): Destination | null {
    return destinationSchema.safeParse(recall('sessionStorage', KEY)).data ?? null
  }

  function enter(to: Destination): void {
    exit()
    destination.value = to
    connect()
  }

  /** A browser's tab that only watches, or has come second, leaves the kept token alone. */
  function connect(shown: Link = 'connecting', secondTab = isAside()): void {
    socket?.close()
    tokens.reset()
    link.value = shown
    socket = new TableSocket({
      open: (address, keyFor) => sealedChannel(open(address), { newKeyPair, keyFor }),
      address: () => destination.value?.address ?? '',
      passFor: (reached) => passFor(reached, secondTab),
      goesElsewhere: (reached) =>
        table.value && table.value.id !== reached
          ? metAnother.trigger().then((found) => found.includes(true))
          : null,
      canHost: Boolean(desktop),
      onLink,
      onMoved: (address) => (movedTo.value = address),
      onUpdate,
      onNews: (items) => table.value && news.hear(items, table.value),
      onHint: (given) => (hint.value = given),
      onReaction: reacted.trigger,
    })
  }

  function isAside(): boolean {
    const { tableId, watching, secondTab } = destination.value ?? {}
    return tableId === null && Boolean(watching || secondTab)
  }

  function passFor(reached: string, secondTab: boolean): Pass {
    const { ownerToken, tableId, advertised, code, wasAt } = destination.value ?? {}
    if (ownerToken) return { token: ownerToken }
    if (wasAt && wasAt !== reached) {
      redirect({ wasAt: undefined })
      notices.warn(() => t('link.newTable'))
    }
    return { ...tokens.passFor((advertised && tableId) || reached, secondTab), code }
  }

  /** Gives whether the host has let this window in. The screen that asks for the code stays until it has answered. */
  async function offerCode(code: string): Promise<boolean> {
    wrongCode.value = null
    redirect({ code, secondTab: false })
    connect('needsCode', false)
    await until(() => link.value !== 'needsCode' || wrongCode.value).toBeTruthy()
    return link.value === 'online'
  }

  /** Someone who was removed needs the code to have the owner asked, and may have to type it. */
  function askToReturn(): void {
    const code = table.value?.code
    redirect({ code })
    if (code) connect('connecting', false)
    else link.value = 'needsCode'
  }

  /** Gives up the token for a table that can no longer prove its key. */
  function joinAnew(): void {
    tokens.discard()
    connect()
  }

  function exit(): void {
    socket?.close()
    socket = destination.value = table.value = frame.value = hint.value = movedTo.value = null
    wrongCode.value = null
    link.value = 'connecting'
    news.clear()
  }

  /** A table acts out its latest move on appearing. For someone who was elsewhere that is stale, unless it is the deal. */
  function skipLatestMove(): void {
    if (frame.value?.view.step) frame.value = { ...frame.value, fresh: null }
  }

  function redirect(changes: Partial<Destination>): void {
    if (destination.value) destination.value = { ...destination.value, ...changes }
  }

  function onLink(now: Link, waitSeconds?: number): void {
    link.value = now
    if (now === 'needsCode') {
      tokens.discard()
      if (destination.value?.code) wrongCode.value = { waitSeconds }
    }
    if (now === 'online' || isFinal(now)) redirect({ code: undefined, advertised: false })
    // A tab with no seat has lost nothing to the one that took its token.
    if (now !== 'replaced' || me.value || destination.value?.tableId !== null) return
    redirect({ secondTab: true })
    connect()
  }

  function onUpdate(update: Update): void {
    const { id, you, gameNumber } = update.table
    if (!destination.value?.ownerToken) noteSecrets(update)
    if (destination.value?.tableId && destination.value.tableId !== id) redirect({ tableId: id })
    if (destination.value?.wasAt !== id) redirect({ wasAt: id })
    const before = table.value?.id === id ? table.value : null
    if (!before) news.clear()
    if (!leaving && (update.type === 'welcome' || you.id !== before?.you.id)) holdSeat(update.table)
    // A hint or a refusal may name a card of whoever had the screen.
    if (before && update.table.curtain?.holder !== before.curtain?.holder) {
      hint.value = null
      notices.remark(null)
    }
    if (update.table.epoch !== before?.epoch) hint.value = null
    frame.value = nextFrame(before?.gameNumber === gameNumber ? frame.value : null, update)
    table.value = update.table
  }

  function noteSecrets(update: Update): void {
    if (update.type === 'welcome') tokens.noteWelcome(update.token, update.table)
    tokens.noteKey(update.table)
  }

  function request(wanted: Request): Promise<Answer> {
    return socket?.request(wanted) ?? Promise.resolve({ refusal: 'offline' })
  }

  /** Makes a request, and says why if it is refused. */
  async function ask(wanted: Request): Promise<boolean> {
    const { refusal } = await request(wanted)
    if (refusal) notices.remark(link.value === 'closed' ? t('link.closed') : refusalInWords(refusal))
    return !refusal
  }

  function keepToken(view: TableView): void {
    if (!destination.value?.ownerToken) tokens.keep(view)
  }

  /** However the seat came, a reload must find it; and one that has gone is no longer this browser's. */
  function holdSeat(view: TableView): void {
    if (view.you.id !== null) redirect({ watching: false, secondTab: false })
    if (view.you.id !== null || tokens.isUsingKept) keepToken(view)
  }

  /** One browser is one person, so a tab takes up the browser's token before it asks for a place. */
  async function useOwnToken(): Promise<void> {
    const before = table.value
    redirect({ secondTab: false })
    if (before && !tokens.isUsingKept) {
      redirect({ code: before.code })
      connect('connecting', false)
      await until(() => table.value !== before || isCutOff.value).toBe(true)
    }
    // Kept before asking, so that the seat is not lost with the answer.
    if (table.value) keepToken(table.value)
  }

  /** Gives the refusal in words, or null. */
  async function join(name: string): Promise<string | null> {
    await useOwnToken()
    const { refusal } = await request({ type: 'join', name, character: preferences.chosen.character })
    return refusal && refusalInWords(refusal)
  }

  async function claim(player: number | null, name = preferences.chosen.name): Promise<boolean> {
    await useOwnToken()
    return me.value?.id === player || ask({ type: 'claim', player, name })
  }

  async function standUp(): Promise<boolean> {
    leaving = true
    const left = await ask({ type: 'leave' })
    leaving = false
    if (table.value) keepToken(table.value)
    return left
  }

  /** `step` is that of the view which the move was chosen in. */
  async function move(made: Move, step: number): Promise<string | null> {
    news.dismissKind('timedOut')
    const { gameNumber: game = 0, epoch = 0 } = table.value ?? {}
    return (await request({ type: 'move', game, epoch, step, move: made })).refusal
  }

  return {
    destination,
    link,
    table,
    frame,
    hint,
    movedTo,
    everyone,
    shown,
    me,
    meElsewhere,
    isUndecided,
    isCutOff,
    wrongCode,
    onReaction: reacted.on,
    onAnotherTable: metAnother.on,
    interrupted,
    enter,
    exit,
    skipLatestMove,
    redirect,
    offerCode,
    askToReturn,
    joinAnew,
    ask,
    join,
    claim,
    standUp,
    move,
  }
})
