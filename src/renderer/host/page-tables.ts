import { systemClock } from '@core/base/clock'
import { fail, must, ok, type Result } from '@core/base/result'
import { Host } from '@core/host/host'
import { connectInMemory } from '@core/host/memory-channel'
import type { Channel } from '@core/host/shared/channel'
import type { Challenges } from '@core/library/challenges'
import { chooseTable, type TableChoice } from '@core/library/choose-table'
import { LocalTables, type RunningTable } from '@core/library/local-tables'
import { type SavedTable, tableFileIn } from '@core/library/saved-table'
import { OWN_TABLE_KINDS } from '@core/library/shared/own-tables'
import type { Notify } from '@core/library/shared/store'
import type { StoredFile } from '@core/library/stored-file'
import { deviceIdOf } from '@core/party/guest-list'
import { withWindow } from '@core/party/opening'
import type { PartyStore } from '@core/party/ports'
import { policyOf, type TableKind } from '@core/party/shared/policy'
import { isPlaying, type PartyState } from '@core/party/state'
import type { BrowserFolder } from './browser-folder'
import { pageRandom, pageSecrets, pageThinker } from './ports'

interface PageTable extends RunningTable {
  host: Host
  token: string
}

type Refused = { code: 'notOnOffer' }

/** The web game's tables, which run in the page. A table's address is its kind. */
export class PageTables extends LocalTables<PageTable, Refused> {
  constructor(
    private readonly folder: BrowserFolder,
    private readonly notify: Notify,
    challenges: Challenges,
  ) {
    super(challenges, { random: pageRandom, secrets: pageSecrets })
  }

  /** A reload ends a page's host too. This starts it as it was saved, and gives false if there is nothing to go back to. */
  reopen(address: string, token: string): boolean {
    const kind = OWN_TABLE_KINDS.find((known) => known === address)
    const state = kind && this.stateOf(kind)
    const isGivenUp = state?.challenge && isPlaying(state) && !this.challenges.isWaiting(state)
    if (state && !isGivenUp) this.run(state, token)
    return this.host !== null
  }

  /** As from any host, nothing is heard of a move until it has been saved. */
  connect(): Channel {
    const channel = connectInMemory(must(this.host).host)
    const onceSaved = (tell: () => void): void => void this.folder.settled().then(tell)
    return {
      send: (text) => channel.send(text),
      close: () => channel.close(),
      receive: (receiver) =>
        channel.receive({
          onOpen: () => receiver.onOpen?.(),
          onMessage: (text) => onceSaved(() => receiver.onMessage(text)),
          onClose: () => onceSaved(() => receiver.onClose()),
        }),
    }
  }

  protected readSave(kind: TableKind): PartyState | undefined {
    return this.fileOf(kind).read()?.state
  }

  protected async start(choice: TableChoice): Promise<Result<PageTable, Refused>> {
    if (policyOf(choice).isShared) return fail({ code: 'notOnOffer' })
    const { state } = chooseTable(this.readSave(choice.kind), choice, pageRandom)
    return ok(this.run(state, pageSecrets.newToken()))
  }

  private run(state: PartyState, token: string): PageTable {
    const file = this.fileOf(state.kind)
    // Reading is how a file finds out that it must leave a newer release's save alone.
    file.read()
    const store: PartyStore = {
      save: (changed) => {
        const isSaved = file.write({ state: changed, port: null })
        this.challenges.observe(changed)
        return isSaved
      },
      setAside: () => void file.setAside('set-aside'),
    }
    const thinker = pageThinker()
    const ports = { clock: systemClock, random: pageRandom, secrets: pageSecrets, store, thinker, log() {} }
    const host = new Host(withWindow(state, deviceIdOf(token)), ports)
    function close(): void {
      host.party.close()
      thinker.close()
    }
    return (this.host = { host, party: host.party, token, close })
  }

  private fileOf(kind: TableKind): StoredFile<SavedTable> {
    return tableFileIn(this.folder, kind, this.notify)
  }
}
