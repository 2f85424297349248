import { statSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { messageOf } from '@core/base/faults'
import { taskQueue } from '@core/base/task-queue'
import type { BookPort } from '@core/party/ports'
import type { OwnBook } from '@core/regulars/shared/changes'
import type { StorageNotice } from '@protocol/desktop/calls'
import type { Log } from '@main/storage/log-file'
import type { BookFiles } from '@main/storage/regulars'

/** Built beside every other file of the main process. */
const BOOK_WORKER = new URL('./book-worker.js', import.meta.url)

/** A file that is added or replaced changes the time of its folder. */
const SOURCES = ['evenings', 'history', join('history', 'watched'), 'regulars.json']

/** What a folder with nothing in it gives, without the cost of a thread. */
const EMPTY_BOOK: OwnBook = { summary: { names: [], milestones: [] }, pages: [], changes: [], damaged: [] }

type Method = keyof BookFiles

export interface BookTask {
  dataDir: string
  method: Method
  args: unknown[]
}

export type BookAnswer = { value: unknown } | { notice: StorageNotice }

/** The book of regulars, for a process that has a party or a window to attend to. Years of games take a second to add up. */
export class RegularsBook implements BookPort {
  private readonly enqueue = taskQueue()
  private readonly listeners = new Set<() => void>()
  private latest: { stamp: string; book: OwnBook } | null = null

  constructor(
    private readonly dataDir: string,
    private readonly notify: (notice: StorageNotice) => void,
    private readonly log: Log,
  ) {}

  read(playing?: string): Promise<OwnBook | null> {
    return this.enqueue(async () => {
      const times = SOURCES.map(
        (name) => statSync(join(this.dataDir, name), { throwIfNoEntry: false })?.mtimeMs,
      )
      const stamp = [playing, ...times].join()
      const isEmpty = times.every((time) => time === undefined)
      if (isEmpty) return EMPTY_BOOK
      if (this.latest?.stamp !== stamp) this.latest = { stamp, book: await this.inWorker('read', playing) }
      return this.latest.book
    }).catch((thrown: unknown) => {
      this.log(`the book of regulars could not be read: ${messageOf(thrown)}`)
      return null
    })
  }

  /** Does anything else to the book, and has it read again. */
  async run<Name extends Method>(
    method: Name,
    ...args: Parameters<BookFiles[Name]>
  ): Promise<ReturnType<BookFiles[Name]>> {
    const answer = await this.enqueue(() => this.inWorker(method, ...args))
    this.changed()
    return answer
  }

  watch(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  changed(): void {
    for (const listener of this.listeners) listener()
  }

  private inWorker<Name extends Method>(
    method: Name,
    ...args: Parameters<BookFiles[Name]>
  ): Promise<ReturnType<BookFiles[Name]>> {
    const workerData: BookTask = { dataDir: this.dataDir, method, args }
    return new Promise((resolve, reject) => {
      new Worker(BOOK_WORKER, { workerData })
        .on('message', (answer: BookAnswer) =>
          'notice' in answer
            ? this.notify(answer.notice)
            : resolve(answer.value as ReturnType<BookFiles[Name]>),
        )
        .on('error', reject)
        .on('exit', () => reject(new Error('its thread ended')))
    })
  }
}
