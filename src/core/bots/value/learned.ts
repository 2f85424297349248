import type { Weights } from './intuition'
import { unpacked, weightsIn } from './packing'
import trained from './weights.json' with { type: 'json' }

let weights: Weights | undefined

/** What `node tools/run.js trainer` last wrote. */
export const learnedWeights = (): Weights => (weights ??= weightsIn(unpacked(trained.weights)))
