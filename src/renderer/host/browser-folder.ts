import { createStore, entries, promisifyRequest, set } from 'idb-keyval'
import { because, type Cause } from '@core/base/cause'
import { fail, must } from '@core/base/result'
import { readJson } from '@core/files/json-text'
import type { Folder, ListedFile } from '@core/library/folder'
import { pageSecrets } from './ports'

/** Changes with every write. No file has this name, since each of those ends in `.json`. */
const REVISION = 'revision'
const SAVE_AGAIN_MS = 5000

export interface BrowserFolderPorts {
  /** Told once, until a write has worked again. */
  onUnsaved(why: 'full' | 'refused'): void
  /** Another tab has the files now, and this one will write no more. */
  onDisplaced(): void
}

/**
 * The player's files in IndexedDB. A host saves before it goes on, and a browser stores nothing at once, so the files are
 * held in memory and each change is written behind. A write counts only if the revision is still the one that this tab
 * last saw, so the tab that was opened last is the only one that can write.
 */
export class BrowserFolder implements Folder {
  private readonly store = createStore('tens-and-twos', 'files')
  private readonly files = new Map<string, string>()
  private readonly unwritten = new Set<string>()
  private revision: unknown
  /** False if the files could not be read, which must then not be written over, and once another tab has them. */
  private mayWrite = false
  private isFailing = false
  private writing = Promise.resolve()
  private retry: ReturnType<typeof setTimeout> | undefined

  private constructor(private readonly ports: BrowserFolderPorts) {}

  /** Takes the files over from any other tab. */
  static async open(ports: BrowserFolderPorts): Promise<BrowserFolder> {
    const folder = new BrowserFolder(ports)
    await folder.load().catch((thrown) => folder.noteFailure(thrown))
    return folder
  }

  /** Resolves once every change so far has been stored or refused. */
  settled(): Promise<void> {
    return this.writing
  }

  /** Finds out, without waiting for the next change, whether another tab has taken over. */
  checkRevision(): void {
    this.writeBehind()
  }

  pathOf(name: string): string {
    return name
  }

  has(name: string): boolean {
    return this.files.has(name)
  }

  list(folder: string): ListedFile[] {
    return [...this.files].flatMap(([path, text]) => {
      const name = path.slice(folder.length + 1)
      const isInside = path.startsWith(`${folder}/`) && !name.includes('/')
      return isInside ? { name, stamp: String(text.length), isSettled: true } : []
    })
  }

  read: Folder['read'] = (name, options) => {
    const text = this.files.get(name)
    if (text === undefined) return fail({ kind: 'missing', cause: because('system.ENOENT') })
    const document = readJson(new TextEncoder().encode(text), options)
    return document.ok ? document : fail({ kind: 'damaged', cause: document.error })
  }

  write(name: string, text: string): Cause | null {
    this.files.set(name, text)
    this.writeBehind(name)
    return null
  }

  copy(name: string, to: string): Cause | null {
    return this.write(to, must(this.files.get(name)))
  }

  move(name: string, to: string): Cause | null {
    this.copy(name, to)
    this.remove(name)
    return null
  }

  remove(name: string): void {
    this.files.delete(name)
    this.writeBehind(name)
  }

  private async load(): Promise<void> {
    // Storage that is too full to take this can still be read, and the first write will tell of it.
    await set(REVISION, pageSecrets.newToken(), this.store).catch(() => {})
    for (const [name, text] of await entries<string>(this.store))
      if (name === REVISION) this.revision = text
      else this.files.set(name, String(text))
    this.mayWrite = true
  }

  private writeBehind(changed?: string): void {
    const isQueued = changed !== undefined && this.unwritten.size > 0 && !this.isFailing
    if (changed !== undefined) this.unwritten.add(changed)
    if (!isQueued) this.writing = this.writing.then(() => this.flush())
  }

  /** All that has changed goes in one transaction, so a game's end and its result are stored together. */
  private async flush(): Promise<void> {
    if (!this.mayWrite) return
    clearTimeout(this.retry)
    const changes = [...this.unwritten].map((name) => [name, this.files.get(name)] as const)
    this.unwritten.clear()
    try {
      this.mayWrite = await this.commit(changes)
      this.isFailing = false
    } catch (thrown) {
      for (const [name] of changes) this.unwritten.add(name)
      this.retry = setTimeout(() => this.writeBehind(), SAVE_AGAIN_MS)
      this.noteFailure(thrown)
    }
    if (!this.mayWrite) this.ports.onDisplaced()
  }

  /** Gives false, and writes nothing, if another tab has been there since. */
  private commit(changes: (readonly [string, string | undefined])[]): Promise<boolean> {
    return this.store('readwrite', async (files) => {
      const isCurrent = (await promisifyRequest(files.get(REVISION))) === this.revision
      if (!isCurrent || changes.length === 0) return isCurrent
      const next = pageSecrets.newToken()
      for (const [name, text] of changes)
        if (text === undefined) files.delete(name)
        else files.put(text, name)
      files.put(next, REVISION)
      await promisifyRequest(files.transaction)
      this.revision = next
      return true
    })
  }

  private noteFailure(thrown: unknown): void {
    if (!this.isFailing)
      this.ports.onUnsaved(Object(thrown).name === 'QuotaExceededError' ? 'full' : 'refused')
    this.isFailing = true
  }
}
