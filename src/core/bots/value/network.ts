import { type Arithmetic, NUMBER } from './arithmetic'

/** A position as a network sees it: groups of yes-or-no features, one bit each. */
export type Features = Uint16Array
const FEATURES_PER_GROUP = 16

export interface Architecture {
  groups: number
  /** How many units the two hidden layers have. */
  first: number
  second: number
}

/** Three are used. The kernel works on four numbers at a time. */
export const OUTPUTS = 4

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

/** A layer's place in the kernel's memory, in bytes, and the sums that its units last came to. */
export class Layer {
  readonly sums: Float32Array
  readonly at: number
  readonly width: number
  readonly rows: number
  readonly biases: number

  constructor({ rows, width }: WeightLayer, arithmetic: Arithmetic) {
    this.sums = arithmetic.vector(width)
    this.sums.set(rows.subarray(-width))
    this.at = this.sums.byteOffset
    this.width = NUMBER * width
    this.rows = rows.byteOffset
    this.biases = rows.byteOffset + rows.byteLength - this.width
  }
}

/**
 * A small neural network. One position differs from the last in few features, so the first layer's sums are kept, and
 * only the features that changed are added or taken away.
 */
export class Network {
  readonly first: Layer
  readonly second: Layer
  private readonly last: Layer
  private readonly previous: Features

  /** The weights must be in the arithmetic's memory. */
  constructor(
    [first, second, last]: Layers,
    private readonly arithmetic: Arithmetic,
  ) {
    this.first = new Layer(first, arithmetic)
    this.second = new Layer(second, arithmetic)
    this.last = new Layer(last, arithmetic)
    this.previous = new Uint16Array((first.rows.length / first.width - 1) / FEATURES_PER_GROUP)
  }

  run(features: Features): Float32Array {
    const { arithmetic, first, second, last } = this
    const end = listChanges(arithmetic, this.previous, features, first.rows, first.width)
    arithmetic.kernel.addRows(first.at, first.at, first.width, 0, end)
    this.feed(first, second)
    this.feed(second, last)
    return last.sums
  }

  /** A unit below zero outputs nothing (ReLU), which spares most of the work. */
  private feed(from: Layer, to: Layer): void {
    const { kernel } = this.arithmetic
    const end = kernel.listPositive(from.at, from.width, to.rows, to.width, 0)
    kernel.addRows(to.at, to.biases, to.width, 0, end)
  }
}

/**
 * Brings `previous` up to date, and writes a term for the row of each feature that changed: 1 if it has come true, and
 * otherwise −1. Gives the end of the terms.
 */
export function listChanges(
  arithmetic: Arithmetic,
  previous: Features,
  features: Features,
  rows: number,
  width: number,
): number {
  let end = 0
  for (let group = 0; group < previous.length; group++) {
    const now = features[group] ?? 0
    for (let changed = now ^ (previous[group] ?? 0); changed; changed &= changed - 1) {
      const bit = 31 - Math.clz32(changed & -changed)
      end = arithmetic.putTerm(
        end,
        rows + (group * FEATURES_PER_GROUP + bit) * width,
        2 * ((now >> bit) & 1) - 1,
      )
    }
    previous[group] = now
  }
  return end
}
