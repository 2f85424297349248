import {
  type Adder,
  type Features,
  FEATURES_PER_GROUP,
  type Layers,
  Network,
  OUTPUTS,
  rowOf,
  type WeightLayer,
} from '@core/bots/value/network'
import { chanceOf, MOVES_A_UNIT, type NetworkKind } from '@core/bots/value/value-network'
import { VECTORS } from './vectors'

const { adder, vector } = VECTORS

/** A position, and what a network should have said of it. */
export interface Example {
  features: Features
  kind: NetworkKind
  win: number | null
  standing: number
  movesToCome: number
}

/** The length of a game matters less than who wins it. */
const WEIGHT_OF_LENGTH = 0.1

/** Adds up which way each of one network's weights should go. */
export class Gradient {
  private readonly network: Network
  private readonly outputErrors = vector(OUTPUTS)
  private readonly fromOutputs: Backward
  private readonly fromSecond: Backward
  private readonly previous: Features
  /**
   * `owed` is the first layer's errors so far. A fact's row is due those from while it was true, which is `owed` when
   * it ends less `owed` when it began, so only the features that change cost anything.
   */
  private readonly owe: Adder
  private readonly pay: Adder

  constructor(weights: Layers, slopes: Layers, groups: number) {
    const { width, rows } = slopes[0]
    const owed = vector(width)
    this.network = new Network(weights, VECTORS)
    this.fromOutputs = new Backward(this.network.second, weights[2], slopes[2], this.outputErrors)
    this.fromSecond = new Backward(this.network.first, weights[1], slopes[1], this.fromOutputs.unitErrors)
    this.previous = new Uint16Array(groups)
    this.owe = adder(owed, this.fromSecond.unitErrors, width)
    this.pay = adder(rows, owed, width)
  }

  add({ features, win, standing, movesToCome }: Example): void {
    const { outputErrors } = this
    const outputs = this.network.run(features)
    outputErrors[0] = win === null ? 0 : chanceOf(outputs[0] ?? 0) - win
    outputErrors[1] = chanceOf(outputs[1] ?? 0) - standing
    outputErrors[2] = WEIGHT_OF_LENGTH * ((outputs[2] ?? 0) - movesToCome / MOVES_A_UNIT)
    this.fromOutputs.pass()
    this.fromSecond.pass()
    this.hold(features)
    this.owe(0, 0, 1)
  }

  finish(): void {
    const biases = this.previous.length * FEATURES_PER_GROUP
    this.hold(new Uint16Array(this.previous.length))
    this.pay(biases, 0, 1)
  }

  private hold(features: Features): void {
    const { previous, pay } = this
    for (let group = 0; group < previous.length; group++) {
      const now = features[group] ?? 0
      for (let changed = now ^ (previous[group] ?? 0); changed; changed &= changed - 1) {
        const bit = changed & -changed
        pay(rowOf(group, bit), 0, now & bit ? -1 : 1)
      }
      previous[group] = now
    }
  }
}

/** Credits a layer's weights with its errors, and works out the errors of the units that fed it. */
class Backward {
  readonly unitErrors: Float32Array
  private readonly credit: Adder
  private readonly blame: Adder

  constructor(
    private readonly units: Float32Array,
    { rows, width }: WeightLayer,
    slopes: WeightLayer,
    private readonly errors: Float32Array,
  ) {
    const { length } = units
    const columns = vector(width * length)
    for (let index = 0; index < columns.length; index++)
      columns[index] = rows[(index % length) * width + Math.floor(index / length)] ?? 0
    this.unitErrors = vector(length)
    this.credit = adder(slopes.rows, errors, width)
    this.blame = adder(this.unitErrors, columns, length)
  }

  pass(): void {
    const { units, unitErrors, errors, credit, blame } = this
    unitErrors.fill(0)
    for (let index = 0; index < errors.length; index++)
      if (errors[index] !== 0) blame(0, index, errors[index] ?? 0)
    credit(units.length, 0, 1)
    for (let unit = 0; unit < units.length; unit++) {
      const strength = units[unit] ?? 0
      if (strength > 0) credit(unit, 0, strength)
      else unitErrors[unit] = 0
    }
  }
}
