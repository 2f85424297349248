import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import * as z from 'zod'
import type { Move } from '@shared/moves'
import { lobbyLimit } from '@shared/presets'
import type { Request } from '@shared/protocol'
import type { Sitter, TableView } from '@shared/table'
import { keep, recall } from '../browser-storage'
import { t } from '../i18n'
import { type Answer, type Hint, type Link, type News, TableSocket } from '../net/table-socket'
import { type Frame, nextFrame } from '../table/frame'
import { isPerson } from '../table/standing'
import { withShownNames } from '../words/names'
import { refusalInWords } from '../words/refusals'
import { useNotices } from './notices'
import { usePreferences } from './preferences'

const KEY = 'tens-and-twos/visit'

const destinationSchema = z.object({
  address: z.string(),
  /** Null in a browser, which learns it from the table. */
  tableId: z.string().nullable(),
  /** Given by the preload, for a table of this app's own. */
  ownerToken: z.string().nullable(),
  watching: z.boolean(),
})
export type Destination = z.infer<typeof destinationSchema>

/** This window's time at one table. */
export const useVisit = defineStore('visit', () => {
  const preferences = usePreferences()
  const notices = useNotices()
  const destination = shallowRef<Destination | null>(null)
  const link = shallowRef<Link>('connecting')
  const table = shallowRef<TableView | null>(null)
  const frame = shallowRef<Frame | null>(null)
  const hint = shallowRef<Hint | null>(null)
  const everyone = computed(() => (table.value ? [...table.value.seats, ...table.value.waiting] : []))
  const me = computed(() => everyone.value.find((sitter) => sitter.id === table.value?.you.id) ?? null)
  /** Everyone, seats first, under the names that are shown. */
  const shown = computed(() => withShownNames(everyone.value))
  const waitingForOwner = computed(() => {
    const owner = shown.value.find((sitter) => sitter.owner)
    return owner ? t('lobby.waitingFor', { name: owner.name }) : t('lobby.waitingForHost')
  })
  let socket: TableSocket | null = null
  let token: string | null = null
  let leaving = false

  watch(destination, (to) => keep('sessionStorage', KEY, to))
  watch(
    () => destination.value?.address,
    (now, before) => now && before && socket?.wake(),
  )
  useEventListener(window, ['pageshow', 'online'], () => socket?.wake())
  useEventListener(document, 'visibilitychange', () => document.hidden || socket?.wake())

  /** Whether the rules have cards for someone. People get them in order, and bots make way. */
  function hasRoom({ id }: Sitter): boolean {
    const people = everyone.value.filter(isPerson)
    return !table.value || people.findIndex((person) => person.id === id) < lobbyLimit(table.value.rules)
  }

  /** Where this window was before it was reloaded. */
  function interrupted(): Destination | null {
    return destinationSchema.safeParse(recall('sessionStorage', KEY)).data ?? null
  }

  function enter(to: Destination): void {
    exit()
    destination.value = to
    // A browser tab that only watches must not take the seat of another tab.
    token = to.ownerToken ?? (to.watching && to.tableId === null ? null : preferences.tokenFor(to.tableId))
    socket = new TableSocket({
      address: () => destination.value?.address ?? to.address,
      token: () => token,
      onLink: (now) => (link.value = now),
      onNews: hear,
      onHint: (given) => (hint.value = given),
    })
  }

  function exit(): void {
    socket?.close()
    socket = destination.value = table.value = frame.value = hint.value = null
    link.value = 'connecting'
  }

  function redirect(changes: Partial<Destination>): void {
    if (destination.value) destination.value = { ...destination.value, ...changes }
  }

  function hear(news: News): void {
    if (news.type === 'welcome') token = news.token
    if (destination.value?.tableId && destination.value.tableId !== news.table.id)
      redirect({ tableId: news.table.id })
    const before = table.value?.id === news.table.id ? table.value : null
    const { you } = news.table
    if (before && before.you.id !== null && you.id === null && !leaving) notices.warn(t('visit.removed'))
    if (you.id !== null && !leaving && (news.type === 'welcome' || you.id !== before?.you.id))
      holdSeat(news.table.id)
    frame.value = nextFrame(before?.gameNumber === news.table.gameNumber ? frame.value : null, news)
    table.value = news.table
  }

  function request(wanted: Request): Promise<Answer> {
    return socket?.request(wanted) ?? Promise.resolve({ refusal: 'offline' })
  }

  /** Makes a request, and says why if it is refused. */
  async function ask(wanted: Request): Promise<boolean> {
    const { refusal } = await request(wanted)
    if (refusal) notices.remark(refusalInWords(refusal))
    return !refusal
  }

  /** Kept before asking for a seat, so that the seat is not lost with the answer. */
  function keepToken(tableId = table.value?.id): void {
    if (token && tableId && !destination.value?.ownerToken) preferences.keepToken(tableId, token)
  }

  /** However the seat came, a reload must find it. */
  function holdSeat(tableId: string): void {
    keepToken(tableId)
    if (destination.value?.watching) redirect({ watching: false })
  }

  /** Gives the refusal in words, or null. */
  async function join(name: string): Promise<string | null> {
    keepToken()
    const { refusal } = await request({ type: 'join', name })
    return refusal && refusalInWords(refusal)
  }

  function claim(player: number | null): Promise<boolean> {
    keepToken()
    return ask({ type: 'claim', player })
  }

  async function standUp(): Promise<boolean> {
    leaving = true
    const left = await ask({ type: 'leave' })
    leaving = false
    return left
  }

  /** `step` is that of the view which the move was chosen in. */
  async function move(made: Move, step: number): Promise<string | null> {
    return (await request({ type: 'move', game: table.value?.gameNumber ?? 0, step, move: made })).refusal
  }

  return {
    destination,
    link,
    table,
    frame,
    hint,
    hasRoom,
    everyone,
    shown,
    waitingForOwner,
    me,
    interrupted,
    enter,
    exit,
    redirect,
    ask,
    join,
    claim,
    standUp,
    move,
  }
})
