import { createEventHook, until, useDocumentVisibility, useEventListener } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import type { Channel, OpenChannel } from '@core/host/shared/channel'
import type { Request } from '@core/party/requests'
import type { TableView } from '@core/party/shared/view'
import { sealedChannel } from '@protocol/sealing'
import { t } from '@renderer/locales/i18n'
import { useNotices } from '@renderer/ui/notices'
import { eitherChannel, newKeyPair, openHttpChannel, openWebSocket } from './channels'
import { type Destination, saveDestination } from './destination'
import { hosting, isInBrowser, standby } from './platform'
import {
  type Answer,
  type ConnectionStatus,
  isFinal,
  type KeyedCredentials,
  type SocketPorts,
  TableSocket,
  type Update,
} from './table-socket'
import { Tokens } from './tokens'

interface ConnectionPorts extends Pick<
  SocketPorts,
  'onUpdate' | 'onTables' | 'onNews' | 'onRegulars' | 'onBook' | 'onNetwork' | 'onHint' | 'onReaction'
> {
  /** The view that was last given to `onUpdate`. */
  table(): TableView | null
  /** Whether this window has a place in that view. */
  hasPlace(): boolean
}

/** Getting a window in at a table and keeping it there: the socket, the table's code and the tokens. */
export class TableConnection {
  readonly destination = shallowRef<Destination | null>(null)
  readonly status = shallowRef<ConnectionStatus>('connecting')
  readonly isCutOff = computed(() => isFinal(this.status.value) || this.status.value === 'needsApproval')
  /** Set when the host has refused a code. */
  readonly wrongCode = shallowRef<{ waitSeconds?: number } | null>(null)
  /** Where the table has gone, as its last host said. */
  readonly movedTo = shallowRef<string | null>(null)
  /** Another table has answered at this one's address. A listener gives true if it has found this one elsewhere. */
  readonly anotherTable = createEventHook()

  private readonly notices = useNotices()
  private readonly tokens = new Tokens()
  private readonly openChannel: OpenChannel
  private socket: TableSocket | null = null
  private isGivingUpPlace = false

  constructor(private readonly ports: ConnectionPorts) {
    const visibility = useDocumentVisibility()
    // Each HTTP channel holds one of a browser's six connections to the host, and the seated tab needs one more to move.
    const needsChannel = (): boolean =>
      !isInBrowser || visibility.value === 'visible' || ports.hasPlace() || (ports.table()?.you.owner ?? true)
    this.openChannel = eitherChannel(openWebSocket, onlyWhile(needsChannel, openHttpChannel))

    watch(this.destination, saveDestination)
    watch(
      () => this.destination.value?.address,
      (now, before) => now && before && this.socket?.wake(),
    )
    useEventListener(window, ['pageshow', 'online'], () => this.socket?.wake())
    useEventListener(document, 'visibilitychange', () => document.hidden || this.socket?.wake())
  }

  open(to: Destination): void {
    this.destination.value = to
    this.connect()
  }

  close(): void {
    this.socket?.close()
    this.socket = this.destination.value = this.movedTo.value = this.wrongCode.value = null
    this.status.value = 'connecting'
  }

  redirect(changes: Partial<Destination>): void {
    if (this.destination.value) this.destination.value = { ...this.destination.value, ...changes }
  }

  request(wanted: Request): Promise<Answer> {
    return this.socket?.request(wanted) ?? Promise.resolve({ refusal: 'offline' })
  }

  /** Gives whether the host has let this window in. The screen that asks for the code stays until it has answered. */
  async offerCode(code: string): Promise<boolean> {
    this.wrongCode.value = null
    this.redirect({ code, secondTab: false })
    this.connect('needsCode', false)
    await until(() => this.status.value !== 'needsCode' || this.wrongCode.value).toBeTruthy()
    return this.status.value === 'online'
  }

  /** Someone who was removed needs the code to have the owner asked, and may have to type it. */
  askToReturn(): void {
    const code = this.ports.table()?.code
    this.redirect({ code })
    if (code) this.connect('connecting', false)
    else this.status.value = 'needsCode'
  }

  /** Gives up the token for a table that can no longer prove its key. */
  joinAnew(): void {
    this.tokens.discard()
    this.connect()
  }

  /** One browser is one person, so a tab switches to the browser's token before it asks for a place. */
  async switchToOwnToken(): Promise<void> {
    const before = this.ports.table()
    this.redirect({ secondTab: false })
    if (before && !this.tokens.isUsingKept) {
      this.redirect({ code: before.code })
      this.connect('connecting', false)
      await until(() => this.ports.table() !== before || this.isCutOff.value).toBe(true)
    }
    // Kept before asking, so that the seat is not lost with the answer.
    this.keepToken(this.ports.table())
  }

  /** Runs the request that gives up this window's place, and stores the token only once it has been answered. */
  async giveUpPlace(ask: () => Promise<boolean>): Promise<boolean> {
    this.isGivingUpPlace = true
    const hasLeft = await ask()
    this.isGivingUpPlace = false
    this.keepToken(this.ports.table())
    return hasLeft
  }

  private connect(status: ConnectionStatus = 'connecting', secondTab = this.leavesTokenAlone()): void {
    const { table, onTables, onNews, onRegulars, onBook, onNetwork, onHint, onReaction } = this.ports
    this.socket?.close()
    this.tokens.reset()
    this.status.value = status
    this.socket = new TableSocket({
      open: (address, keyFor) => {
        if (!hosting?.connect) return sealedChannel(this.openChannel(address), { newKeyPair, keyFor })
        // A channel within the page has no handshake to learn the table's id from.
        keyFor(table()?.id ?? '')
        return hosting.connect()
      },
      address: () => this.destination.value?.address ?? '',
      passFor: (reached) => this.credentialsFor(reached, secondTab),
      goesElsewhere: (reached) =>
        (table()?.id ?? reached) === reached
          ? null
          : this.anotherTable.trigger().then((found) => found.includes(true)),
      canHost: Boolean(standby),
      onLink: (now, waitSeconds) => this.onStatus(now, waitSeconds),
      onMoved: (address) => (this.movedTo.value = address),
      onUpdate: (update) => this.onUpdate(update),
      onTables,
      onNews,
      onRegulars,
      onBook,
      onNetwork,
      onHint,
      onReaction,
    })
  }

  /** A browser's tab that only watches, or has come second, leaves the stored token to the tab that plays. */
  private leavesTokenAlone(): boolean {
    const { tableId, watching, secondTab } = this.destination.value ?? {}
    return tableId === null && Boolean(watching || secondTab)
  }

  private credentialsFor(reached: string, secondTab: boolean): KeyedCredentials {
    const { ownerToken, tableId, advertised, code, wasAt } = this.destination.value ?? {}
    if (ownerToken) return { token: ownerToken }
    if (wasAt && wasAt !== reached) {
      this.redirect({ wasAt: undefined })
      this.notices.warn(() => t('link.newTable'))
    }
    return { ...this.tokens.credentialsFor((advertised && tableId) || reached, secondTab), code }
  }

  private onStatus(now: ConnectionStatus, waitSeconds?: number): void {
    this.status.value = now
    if (now === 'needsCode') {
      this.tokens.discard()
      if (this.destination.value?.code) this.wrongCode.value = { waitSeconds }
    }
    if (now === 'online' || isFinal(now)) this.redirect({ code: undefined, advertised: false })
    // A tab with no seat has lost nothing to the one that took its token.
    if (now !== 'replaced' || this.ports.hasPlace() || this.destination.value?.tableId !== null) return
    this.redirect({ secondTab: true })
    this.connect()
  }

  private onUpdate(update: Update): void {
    const { id, you } = update.table
    const { ownerToken, tableId, wasAt } = this.destination.value ?? {}
    if (!ownerToken) {
      if (update.type === 'welcome') this.tokens.noteWelcome(update.token, update.table)
      this.tokens.noteKey(update.table)
    }
    if (tableId && tableId !== id) this.redirect({ tableId: id })
    if (wasAt !== id) this.redirect({ wasAt: id })
    const before = this.ports.table()
    const isNewPlace = update.type === 'welcome' || before?.id !== id || before.you.id !== you.id
    if (isNewPlace && !this.isGivingUpPlace) this.rememberPlace(update.table)
    this.ports.onUpdate(update)
  }

  /** However the place came, a reload must find it; and one that has gone is no longer this browser's. */
  private rememberPlace(view: TableView): void {
    if (view.you.id !== null) this.redirect({ watching: false, secondTab: false })
    if (view.you.id !== null || this.tokens.isUsingKept) this.keepToken(view)
  }

  private keepToken(view: TableView | null): void {
    if (view && !this.destination.value?.ownerToken) this.tokens.keep(view)
  }
}

/** The latest channel of this kind closes once `isNeeded` is false, and none can be opened until it is true again. */
function onlyWhile(isNeeded: () => boolean, open: OpenChannel): OpenChannel {
  let latest: Channel | undefined
  watch(isNeeded, (now) => now || latest?.close())

  return (address) => {
    if (!isNeeded()) throw new Error('This channel is not needed now.')
    return (latest = open(address))
  }
}
