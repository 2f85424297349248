import { on } from 'node:events'
import { availableParallelism } from 'node:os'
import type { Worker } from 'node:worker_threads'
import type { Contest, GameResult } from './arena-game'
import createWorker from './arena-worker?nodeWorker'

/** Plays a contest on every core. Results come in the order that games finish. */
export async function playContest(contest: Contest, onResult: (result: GameResult) => void): Promise<void> {
  let handedOut = 0
  const keepBusy = async (worker: Worker): Promise<void> => {
    worker.postMessage(handedOut++)
    for await (const [result] of on(worker, 'message')) {
      onResult(result as GameResult)
      if (handedOut === contest.games) return
      worker.postMessage(handedOut++)
    }
  }

  const threads = Math.min(availableParallelism(), contest.games)
  const workers = Array.from({ length: threads }, () => createWorker({ workerData: contest }))
  try {
    await Promise.all(workers.map(keepBusy))
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()))
  }
}
