import type { Weights } from './value-network'
import { unpacked, weightsIn } from './weights-file'
import trained from './weights.json' with { type: 'json' }

let weights: Weights | undefined

/** What `npm run train` last wrote. */
export const learnedWeights = (): Weights => (weights ??= weightsIn(unpacked(trained.weights)))
