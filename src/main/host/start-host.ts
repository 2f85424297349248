import { type Clock, systemClock } from '@core/base/clock'
import { fail, ok, type Result } from '@core/base/result'
import { Host } from '@core/host/host'
import { DEFAULT_PORT } from '@core/host/shared/messages'
import { chooseTable, type TableChoice } from '@core/library/choose-table'
import { type SavedTable, tableFormat } from '@core/library/saved-table'
import { textOf } from '@core/library/stored-file'
import { deviceIdOf } from '@core/party/guest-list'
import { hasScore, isResumable, withWindow } from '@core/party/opening'
import type { Party } from '@core/party/party'
import type { BookPort, PartyStore } from '@core/party/ports'
import { policyOf } from '@core/party/shared/policy'
import { isPlaying, type PartyState } from '@core/party/state'
import type { HowMoved } from '@protocol/desktop/backup'
import type { OpenFault, StorageNotice } from '@protocol/desktop/calls'
import { Mirror } from '@main/backup/mirror'
import { RivalWatch } from '@main/backup/rivals'
import { termReport } from '@main/backup/term-report'
import { Advert } from '@main/lan/advert'
import { addressesOf, isEverywhere, LOOPBACK, watchAddresses, withPort } from '@main/lan/interfaces'
import { Invitation } from '@main/lan/invitation'
import { LIMITS, type Limits } from '@main/lan/limits'
import { networkReporter } from '@main/lan/network-report'
import { listen, placeOf, serveHost } from '@main/lan/server'
import { Visitors } from '@main/lan/visitors'
import { lock } from '@main/storage/lock'
import type { Log } from '@main/storage/log-file'
import { OwnerToken } from '@main/storage/owner-token'
import { tableFile, tablePath } from '@main/storage/saved-table'
import { UnsavedEnding } from '@main/storage/unsaved-ending'
import { type Removal, retire, retireIfMoved } from './moving'
import { newToken, RENDERER_DIR, secrets, secureRandom, thinkerPool } from './system'

export interface HostOptions extends TableChoice {
  dataDir: string
  /** The address to listen on. */
  host: string
  /** Exactly this port. Otherwise the table's last one, or the next free one after it. */
  port?: number
  log: Log
  notify(notice: StorageNotice): void
  book?: BookPort
  /** Told of every change to the table, after it has been offered to the disk. */
  onSaved?(state: PartyState): void
  /** Told where the game and the evening went, when a newcomer has started afresh. */
  onSetAside?(path: string): void
  /** A table that this computer takes over, in place of its own. */
  adopted?: SavedTable
  /** The table has gone on at another computer. It is closing here, or will not open. */
  onMoved?(removal: Removal): void
  alsoTrusted?: string
  rendererDir?: string
  limits?: Limits
  clock?: Clock
}

export interface RunningHost {
  party: Party
  /** The host and port at which this machine reaches the table. */
  address: string
  /** The token that makes the app's window the owner. A `serve` table has none. */
  ownerToken?: string
  /** Where others reach it, the likeliest first. */
  urls(): string[]
  resumed: boolean
  /** The port at which a resumed table's guests still look for it, if it is now at another. */
  formerPort: number | null
  /** Where an unfinished game or an evening went, if this table took its place. */
  setAside: string | null
  /** Whether a backup is connected, in step or not. */
  hasBackup(): boolean
  /** Hands the table to its backup, for an owner who is leaving. Gives false if it is still here. */
  handOver(): Promise<boolean>
  close(): Promise<void>
}

/** Assembles a running host on Node: its save, its server, its advert and its bots. */
export async function startHost(options: HostOptions): Promise<Result<RunningHost, OpenFault>> {
  const { dataDir, kind, log, adopted, book, clock = systemClock, limits = LIMITS } = options
  const { isShared, isRunByWindow } = policyOf(options)
  const unlock = await lock(tablePath(dataDir, kind))
  if (!unlock.ok) return fail({ code: 'saveInUse', pid: unlock.error })

  const file = tableFile(dataDir, kind, options.notify)
  const ending = new UnsavedEnding(tablePath(dataDir, kind))
  const saved = ending.appliedTo(file.read())
  const removal = options.resume && !adopted ? await retireIfMoved(file, saved, options) : null
  if (removal) {
    unlock.value()
    options.onMoved?.(removal)
    return fail({ code: 'movedOn' })
  }

  const { state: chosen, resumed } = adopted
    ? { ...adopted, resumed: false }
    : chooseTable(saved?.state, options, secureRandom)
  const tokenFile = new OwnerToken(dataDir, kind, options.notify)
  const ownerToken = isRunByWindow
    ? (tokenFile.of({ ...(adopted ?? saved), state: chosen }) ?? newToken())
    : undefined
  const state = ownerToken ? withWindow(chosen, deviceIdOf(ownerToken)) : chosen
  const usualPort = !isShared ? 0 : ((resumed ? saved : adopted)?.port ?? DEFAULT_PORT)
  const invitation = new Invitation(options.host)
  await invitation.findRoute()
  const server = await listen(
    options.host,
    options.port ?? usualPort,
    options.port !== undefined || adopted !== undefined,
  )
  if (!server.ok) {
    unlock.value()
    return server
  }

  const { host, port } = placeOf(server.value)
  // A window asks before it replaces a game. Without one, the game is kept to one side.
  const isInTheWay =
    saved &&
    (adopted
      ? isResumable(saved.state)
      : !resumed && !isRunByWindow && (isPlaying(saved.state) || hasScore(saved.state)))
  const setAside = isInTheWay ? file.setAside('set-aside') : null
  if (ownerToken) tokenFile.keep(ownerToken)
  const thinker = thinkerPool(log)
  const store: PartyStore = {
    save(changed) {
      const isSaved = file.write({ state: changed, port })
      if (isShared) ending.observe(changed, isSaved)
      options.onSaved?.(changed)
      return isSaved
    },
    setAside() {
      const path = file.setAside('set-aside')
      options.onSetAside?.(path)
    },
  }
  const visitors = new Visitors(clock)
  const invited = (): string[] => (isEverywhere(host) ? invitation.addresses : [host])
  const reportNetwork = networkReporter({ port, addresses: invited, visitors, clock })
  const running = new Host(state, {
    clock,
    random: secureRandom,
    secrets,
    store,
    thinker,
    limits,
    log,
    book,
    reportNetwork,
  })
  const { party } = running
  const mirror = new Mirror({
    party,
    clock,
    log,
    helloMs: limits.helloMs,
    copyOf: (changed) => textOf({ state: changed, port }, tableFormat(kind)),
    newSeal: newToken,
    onTaken: (address, isLeaving) => move(address, isLeaving ? 'left' : 'handedOver'),
  })
  const run = newToken()
  const rivals = new RivalWatch({
    party,
    clock,
    run,
    host,
    log,
    isHandingOver: () => mirror.status === 'takingOver',
    giveWay: (address) => move(address, 'gaveWay'),
  })
  const closeServer = serveHost(server.value, {
    host: running,
    log,
    limits,
    visitors,
    acceptBackup: (socket, caller) => mirror.accept(socket, caller),
    onGuest(from, to) {
      if (invitation.noteGuest(from, to)) party.setAddresses(urls())
    },
    reportTerm(id, at) {
      const { lineage } = party.state
      if (!lineage || id !== state.id) return null
      return termReport(lineage.seal, at, {
        term: lineage.term,
        people: party.presence.countHere(party.state),
        run,
      })
    },
    rendererDir: options.rendererDir ?? RENDERER_DIR,
    alsoTrusted: options.alsoTrusted,
  })

  const address = withPort(isEverywhere(host) ? LOOPBACK : host, port)
  const urls = (): string[] => invited().map((ip) => `http://${withPort(ip, port)}`)
  const advert = new Advert({ id: state.id, port, term: state.lineage?.term }, log)
  const stopWatching = watchAddresses(
    () => addressesOf(host),
    (addresses) => {
      log(`${kind} table at ${urls().join(', ') || `${address}, with no network`}`)
      visitors.keepTo(addresses)
      party.setAddresses(urls())
      void invitation.findRoute().then((hasChanged) => hasChanged && party.setAddresses(urls()))
      void advert.publishAt(addresses)
    },
  )

  function move(address: string, how: HowMoved): void {
    closing ??= close({ address, how })
  }

  async function close(moved?: Pick<Removal, 'address' | 'how'>): Promise<void> {
    stopWatching()
    rivals.stop()
    party.close(moved?.address)
    mirror.close()
    thinker.close()
    if (moved) {
      const removal = { ...moved, state: party.state, setAside: retire(file, party.state), token: ownerToken }
      // Whoever hears of it may ask for the closing, which has to be under way by then.
      queueMicrotask(() => options.onMoved?.(removal))
    }
    await Promise.all([advert.publishAt([]), closeServer()])
    if (unlock.ok) unlock.value()
    log(`${kind} table closed`)
  }

  // Only once: by a second time, the save and its lock may be another table's.
  let closing: Promise<void> | undefined
  return ok({
    party,
    address,
    ownerToken,
    urls,
    resumed,
    formerPort: resumed && isShared && saved?.port !== port ? (saved?.port ?? null) : null,
    setAside,
    hasBackup: () => mirror.isLinked,
    handOver: async () => mirror.handOver(true) ?? false,
    close: () => (closing ??= close()),
  })
}
