import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { seededRandom } from '@core/bots/seeded'
import { WEIGHT_COUNT, weightsIn } from '@core/bots/value/networks'
import { Adam } from './adam'
import { Shard, type Share } from './shard'

export interface TrainingSettings {
  seed: number
  rounds: number
}

const RATE = { most: 0.0012, least: 0.00002 }
const WARM_UP_ROUNDS = 50

const shared = (): Float32Array =>
  new Float32Array(new SharedArrayBuffer(WEIGHT_COUNT * Float32Array.BYTES_PER_ELEMENT))

/**
 * Learns weights from nothing. There are always two shards, and each round waits for both, so a seed gives the same
 * weights whatever the machine.
 */
export async function train(
  { seed, rounds }: TrainingSettings,
  onRound: (round: number, games: number, weights: Float32Array) => void,
): Promise<Float32Array> {
  const weights = randomised(shared(), seed)
  const own: Share = { seed: 2 * seed + 1, weights, slopes: shared() }
  const other: Share = { seed: 2 * seed + 2, weights, slopes: shared() }
  const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: other })
  const shard = new Shard(own)
  const adam = new Adam(weights)
  let games = 0
  try {
    for (let round = 1; round <= rounds; round++) {
      worker.postMessage(round / rounds)
      games += shard.playRound(round / rounds)
      games += ((await once(worker, 'message')) as [number])[0]
      const cooled = RATE.least + (RATE.most - RATE.least) * (1 - round / rounds)
      adam.step(own.slopes, other.slopes, cooled * Math.min(1, round / WARM_UP_ROUNDS))
      onRound(round, games, weights)
    }
  } finally {
    await worker.terminate()
  }
  return weights
}

function randomised(flat: Float32Array, seed: number): Float32Array {
  const random = seededRandom(seed)
  for (const layers of Object.values(weightsIn(flat))) {
    layers.forEach(({ rows, width }, depth) => {
      const spread = depth === 0 ? 0.05 : Math.sqrt(3 / (rows.length / width))
      for (let index = 0; index < rows.length - width; index++)
        rows[index] = spread * (random(2001) / 1000 - 1)
    })
  }
  return flat
}
