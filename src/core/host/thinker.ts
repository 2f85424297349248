import type { Clock } from '@core/base/clock'
import type { Random } from '@core/base/random'
import type { Sight } from '@core/bots/bot'
import { easy } from '@core/bots/easy'
import { normal } from '@core/bots/normal'
import { seededRandom } from '@core/bots/seeded'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Move } from '@core/engine/shared/moves'
import type { Advice } from '@core/review/shared/review'
import { LONGEST_THOUGHT_MS, type Thinker } from '@core/table/bot-moves'
import type { BotTask, TaskAnswer, TaskInput, TaskKind } from './bot-tasks'

/** A thread or a Web Worker that answers each task with `answerTo`. */
export interface BotWorker {
  postMessage(task: BotTask): void
  terminate(): unknown
}

export interface ThinkerPorts {
  startWorker(onAnswer: (answer: unknown) => void, onFailure: (error: Error) => void): BotWorker
  clock: Clock
  random: Random
  hasNoTimeLimit?: boolean
  log?(line: string): void
}

/** Runs the bots that search in a worker, so that the host never stutters. */
export class WorkerThinker implements Thinker {
  readonly hasNoTimeLimit: boolean
  private worker: BotWorker | null = null
  private readonly waiting: { resolve(answer: never): void; reject(error: Error): void }[] = []
  private cancelWatchdog = (): void => {}

  constructor(private readonly ports: ThinkerPorts) {
    this.hasNoTimeLimit = ports.hasNoTimeLimit ?? false
  }

  /** How many answers it has still to give. */
  get tasks(): number {
    return this.waiting.length
  }

  async think(level: BotLevel, sight: Sight, seed?: number): Promise<Move | null> {
    if (level === 'easy') return easy(sight, seed === undefined ? this.ports.random : seededRandom(seed))
    return level === 'normal' ? normal(sight) : this.ask('think', { level, sight }, seed)
  }

  advise(sight: Sight): Promise<Advice | null> {
    return this.ask('advise', { sight })
  }

  /** Rejects if the worker fails or hangs. The next task starts a new one. */
  ask<Kind extends TaskKind>(
    kind: Kind,
    input: TaskInput<Kind>,
    seed = this.ports.random(2 ** 31),
  ): Promise<TaskAnswer<Kind>> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start()
      if (this.waiting.push({ resolve, reject }) === 1) this.resetWatchdog()
      this.worker.postMessage({ kind, input, seed })
    })
  }

  close(error = new Error('The bots have been stopped.')): void {
    this.cancelWatchdog()
    this.worker?.terminate()
    this.worker = null
    for (const { reject } of this.waiting.splice(0)) reject(error)
  }

  private start(): BotWorker {
    const worker = this.ports.startWorker(
      (answer) => {
        if (this.worker !== worker) return
        this.waiting.shift()?.resolve(answer as never)
        this.resetWatchdog()
      },
      (error) => this.worker === worker && this.fail(error),
    )
    return worker
  }

  private resetWatchdog(): void {
    this.cancelWatchdog()
    if (this.waiting.length > 0 && !this.hasNoTimeLimit)
      this.cancelWatchdog = this.ports.clock.after(LONGEST_THOUGHT_MS, () => this.fail(new Error('it hung')))
  }

  private fail(error: Error): void {
    this.ports.log?.(`the bot worker failed: ${error.message}`)
    this.close(error)
  }
}

/** Several workers, so that the bots of one table do not wait for those of another. Each starts only when the others are busy. */
export class ThinkerPool implements Thinker {
  constructor(private readonly thinkers: WorkerThinker[]) {}

  think(level: BotLevel, sight: Sight, seed?: number): Promise<Move | null> {
    return this.leastBusy.think(level, sight, seed)
  }

  advise(sight: Sight): Promise<Advice | null> {
    return this.leastBusy.advise(sight)
  }

  close(): void {
    for (const thinker of this.thinkers) thinker.close()
  }

  private get leastBusy(): WorkerThinker {
    return this.thinkers.reduce((least, thinker) => (thinker.tasks < least.tasks ? thinker : least))
  }
}
