/** A position as a network sees it: groups of yes-or-no features, one bit each. */
export type Features = Uint16Array
export const FEATURES_PER_GROUP = 16

export interface Architecture {
  groups: number
  /** How many units the two hidden layers have. */
  first: number
  second: number
}

export const OUTPUTS = 3

/** A row for each unit that feeds the layer, and then one row of biases. */
export interface WeightLayer {
  width: number
  rows: Float32Array
}

export type Layers = readonly [WeightLayer, WeightLayer, WeightLayer]

function sizesOf({ groups, first, second }: Architecture): [rows: number, width: number][] {
  return [
    [groups * FEATURES_PER_GROUP + 1, first],
    [first + 1, second],
    [second + 1, OUTPUTS],
  ]
}

export function weightCount(architecture: Architecture): number {
  return sizesOf(architecture).reduce((sum, [rows, width]) => sum + rows * width, 0)
}

/** Views of one flat list of weights, or of their gradients. */
export function layersIn(weights: Float32Array, architecture: Architecture): Layers {
  let end = 0
  const layers = sizesOf(architecture).map(([rows, width]) => ({
    width,
    rows: weights.subarray(end, (end += rows * width)),
  }))
  return layers as [WeightLayer, WeightLayer, WeightLayer]
}

/** Adds one row of a list, times a scale, to one row of another. It is the innermost loop of search and training. */
export type Adder = (toRow: number, fromRow: number, scale: number) => void

/** The trainer hands in faster arithmetic, which needs memory of its own. */
export interface Arithmetic {
  vector(length: number): Float32Array
  adder(to: Float32Array, from: Float32Array, width: number): Adder
}

export const SCALARS: Arithmetic = {
  vector: (length) => new Float32Array(length),
  adder: (to, from, width) => (toRow, fromRow, scale) => {
    for (let at = toRow * width, index = fromRow * width, end = at + width; at < end; at++, index++)
      to[at] = (to[at] as number) + Math.fround(scale * (from[index] as number))
  },
}

/**
 * A small neural network. One position differs from the last in few features, so the first layer's sums are kept, and
 * only the features that changed are added or taken away.
 */
export class Network {
  readonly first: Float32Array
  readonly second: Float32Array
  private readonly outputs: Float32Array
  private readonly previous: Features
  private readonly addToFirst: Adder
  private readonly addToSecond: Adder
  private readonly addToOutputs: Adder

  constructor([first, second, last]: Layers, { vector, adder }: Arithmetic) {
    const features = first.rows.length / first.width - 1
    this.previous = new Uint16Array(features / FEATURES_PER_GROUP)
    this.addToFirst = adder((this.first = vector(first.width)), first.rows, first.width)
    this.addToSecond = adder((this.second = vector(second.width)), second.rows, second.width)
    this.addToOutputs = adder((this.outputs = vector(last.width)), last.rows, last.width)
    this.addToFirst(0, features, 1)
  }

  run(features: Features): Float32Array {
    const { previous, addToFirst } = this
    for (let group = 0; group < previous.length; group++) {
      const now = features[group] ?? 0
      for (let changed = now ^ (previous[group] ?? 0); changed; changed &= changed - 1) {
        const bit = changed & -changed
        addToFirst(0, rowOf(group, bit), now & bit ? 1 : -1)
      }
      previous[group] = now
    }
    feed(this.first, this.second, this.addToSecond)
    feed(this.second, this.outputs, this.addToOutputs)
    return this.outputs
  }
}

/** A unit below zero outputs nothing (ReLU), which spares most of the work. */
function feed(units: Float32Array, sums: Float32Array, add: Adder): void {
  for (let index = 0; index < sums.length; index++) sums[index] = 0
  add(0, units.length, 1)
  for (let unit = 0; unit < units.length; unit++) {
    const strength = units[unit] ?? 0
    if (strength > 0) add(0, unit, strength)
  }
}

export function rowOf(group: number, bit: number): number {
  return group * FEATURES_PER_GROUP + 31 - Math.clz32(bit)
}
