import type { Sight } from '@core/bots/bot'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Move } from '@core/engine/shared/moves'
import type { Verdict } from '@core/review/coach'
import type { PageErrand } from './bots.worker'
import BotsWorker from './bots.worker?worker'

/** Runs searches beside the page. It sets them no time limit, since an old phone may need many times longer. */
export class PageThinker {
  private worker: Worker | null = null
  private readonly waiting: { resolve(answer: never): void; reject(error: Error): void }[] = []

  think(level: BotLevel, sight: Sight): Promise<Move | null> {
    return this.ask({ level, sight, seed: Math.floor(Math.random() * 2 ** 31) })
  }

  weigh(sight: Sight, made: Move, seed: number): Promise<Verdict> {
    return this.ask({ sight, made, seed })
  }

  close(error = new Error('The bots have been stopped.')): void {
    this.worker?.terminate()
    this.worker = null
    for (const { reject } of this.waiting.splice(0)) reject(error)
  }

  /** Rejects if the worker cannot be fetched, or fails. The next errand starts a new one. */
  private ask<Answer>(errand: PageErrand): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start()
      this.waiting.push({ resolve, reject })
      this.worker.postMessage(errand)
    })
  }

  private start(): Worker {
    const worker = new BotsWorker()
    const isCurrent = (): boolean => this.worker === worker
    worker.addEventListener(
      'message',
      ({ data }) => isCurrent() && this.waiting.shift()?.resolve(data as never),
    )
    worker.addEventListener('error', ({ message }) => isCurrent() && this.close(new Error(message)))
    return worker
  }
}
