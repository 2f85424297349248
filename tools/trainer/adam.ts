const BETA_1 = 0.9
const BETA_2 = 0.995
/** Keeps a weight that is seldom used from leaping. It is set against gradients summed over a whole round. */
const EPSILON = 0.02
const DECAY = 0.02

/** Kingma and Ba's method of descent, with Loshchilov and Hutter's decay of the weights. */
export class Adam {
  private readonly mean: Float32Array
  private readonly square: Float32Array
  private steps = 0

  constructor(private readonly weights: Float32Array) {
    this.mean = new Float32Array(weights.length)
    this.square = new Float32Array(weights.length)
  }

  step(own: Float32Array, other: Float32Array, rate: number): void {
    const { weights, mean, square } = this
    this.steps++
    const pace = (rate * Math.sqrt(1 - BETA_2 ** this.steps)) / (1 - BETA_1 ** this.steps)
    for (let index = 0; index < weights.length; index++) {
      const slope = (own[index] ?? 0) + (other[index] ?? 0)
      const m = (mean[index] = BETA_1 * (mean[index] ?? 0) + (1 - BETA_1) * slope)
      const v = (square[index] = BETA_2 * (square[index] ?? 0) + (1 - BETA_2) * slope * slope)
      weights[index] = (weights[index] ?? 0) * (1 - DECAY * rate) - (pace * m) / (Math.sqrt(v) + EPSILON)
    }
  }
}
