import { Worker } from 'node:worker_threads'
import type { Sight } from '@core/bots/bot'
import { easy } from '@core/bots/easy'
import { normal } from '@core/bots/normal'
import { seededRandom } from '@core/bots/seeded'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Move } from '@core/engine/shared/moves'
import type { Advice } from '@core/review/shared/advice'
import { LONGEST_THOUGHT_MS } from '@core/table/thinking'
import type { Log } from '@main/storage/log-file'
import { secureRandom } from './system'
import type { About, Conclusion, Thought } from './thoughts'

/** Built beside every other file of the main process. */
const WORKER = new URL('./bot-worker.js', import.meta.url)

/** Runs the bots that search on a thread of their own, so that the host never stutters. */
export class Thinker {
  private worker: Worker | null = null
  private readonly waiting: { resolve(conclusion: never): void; reject(error: Error): void }[] = []
  private watchdog: NodeJS.Timeout | undefined

  constructor(
    private readonly log: Log,
    private readonly script: URL | string = WORKER,
  ) {}

  async think(level: BotLevel, sight: Sight, seed?: number): Promise<Move | null> {
    if (level === 'easy') return easy(sight, seed === undefined ? secureRandom : seededRandom(seed))
    return level === 'normal' ? normal(sight) : this.ask('think', { level, sight }, seed)
  }

  advise(sight: Sight): Promise<Advice | null> {
    return this.ask('advise', { sight })
  }

  /** Rejects if the worker fails or hangs. The next question starts a new one. */
  ask<Kind extends Thought>(
    kind: Kind,
    about: About<Kind>,
    seed = secureRandom(2 ** 31),
  ): Promise<Conclusion<Kind>> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start()
      if (this.waiting.push({ resolve, reject }) === 1) this.rewind()
      this.worker.postMessage({ kind, about, seed })
    })
  }

  close(error = new Error('The bots have been stopped.')): void {
    clearTimeout(this.watchdog)
    void this.worker?.terminate()
    this.worker = null
    for (const { reject } of this.waiting.splice(0)) reject(error)
  }

  private start(): Worker {
    const worker = new Worker(this.script)
    const isCurrent = (): boolean => this.worker === worker
    worker.on('message', (conclusion: unknown) => {
      if (!isCurrent()) return
      this.waiting.shift()?.resolve(conclusion as never)
      this.rewind()
    })
    worker.on('error', (error) => isCurrent() && this.fail(error))
    worker.on('exit', () => isCurrent() && this.fail(new Error('it ended by itself')))
    return worker
  }

  private rewind(): void {
    clearTimeout(this.watchdog)
    if (this.waiting.length > 0)
      this.watchdog = setTimeout(() => this.fail(new Error('it hung')), LONGEST_THOUGHT_MS)
  }

  private fail(error: Error): void {
    this.log(`the bot worker failed: ${error.message}`)
    this.close(error)
  }
}
