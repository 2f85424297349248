import { type Arithmetic, TERM } from '@core/bots/value/arithmetic'
import {
  type Features,
  type Layer,
  type Layers,
  listChanges,
  Network,
  OUTPUTS,
  type WeightLayer,
} from '@core/bots/value/network'
import type { NetworkKind } from '@core/bots/value/networks'
import { chanceOf, MOVES_A_UNIT } from '@core/bots/value/value-network'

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
  private readonly outputErrors: Float32Array
  private readonly fromOutputs: Backward
  private readonly fromSecond: Backward
  private readonly previous: Features
  private readonly slopes: Float32Array
  /**
   * The first layer's errors so far, negated. A feature's row is due those from while it was true, which is the total
   * when it ends less the total when it began, so only the features that change cost anything.
   */
  private readonly owed: Float32Array

  constructor(
    weights: Layers,
    slopes: Layers,
    groups: number,
    private readonly arithmetic: Arithmetic,
  ) {
    this.network = new Network(weights, arithmetic)
    const { first, second } = this.network
    this.outputErrors = arithmetic.vector(OUTPUTS)
    this.fromOutputs = new Backward(second, weights[2], slopes[2].rows, this.outputErrors, arithmetic)
    this.fromSecond = new Backward(first, weights[1], slopes[1].rows, this.fromOutputs.unitErrors, arithmetic)
    this.previous = new Uint16Array(groups)
    this.slopes = slopes[0].rows
    this.owed = arithmetic.vector(slopes[0].width)
  }

  add({ features, win, standing, movesToCome }: Example): void {
    const { outputErrors, arithmetic } = this
    const outputs = this.network.run(features)
    outputErrors[0] = win === null ? 0 : chanceOf(outputs[0] ?? 0) - win
    outputErrors[1] = chanceOf(outputs[1] ?? 0) - standing
    outputErrors[2] = WEIGHT_OF_LENGTH * ((outputs[2] ?? 0) - movesToCome / MOVES_A_UNIT)
    this.fromOutputs.pass()
    this.fromSecond.pass()
    this.hold(features)
    addToRows(arithmetic, this.fromSecond.unitErrors, arithmetic.putTerm(0, this.owed.byteOffset, -1))
  }

  finish(): void {
    const { arithmetic, owed, slopes } = this
    this.hold(new Uint16Array(this.previous.length))
    addToRows(arithmetic, owed, arithmetic.putTerm(0, slopes.subarray(-owed.length).byteOffset, -1))
  }

  private hold(features: Features): void {
    const { arithmetic, owed, previous, slopes } = this
    addToRows(
      arithmetic,
      owed,
      listChanges(arithmetic, previous, features, slopes.byteOffset, owed.byteLength),
    )
  }
}

/** The reverse of the kernel's `addRows`: each term's row is given `vector` times the term's scale. */
function addToRows({ addresses, kernel }: Arithmetic, vector: Float32Array, end: number): void {
  const { byteOffset, byteLength } = vector
  for (let term = 0; term < end; term += TERM) {
    const row = addresses[term >> 2] ?? 0
    addresses[term >> 2] = byteOffset
    kernel.addRows(row, row, byteLength, term, term + TERM)
  }
}

/** Credits a layer's weights with its errors, and works out the errors of the units that fed it. */
class Backward {
  readonly unitErrors: Float32Array
  private readonly columns: Float32Array
  private readonly zeros: Float32Array

  constructor(
    private readonly units: Layer,
    { rows, width }: WeightLayer,
    private readonly slopes: Float32Array,
    private readonly errors: Float32Array,
    private readonly arithmetic: Arithmetic,
  ) {
    const { length } = units.sums
    this.columns = arithmetic.vector(width * length)
    for (let unit = 0; unit < length; unit++) {
      for (let column = 0; column < width; column++)
        this.columns[column * length + unit] = rows[unit * width + column] ?? 0
    }
    this.unitErrors = arithmetic.vector(length)
    this.zeros = arithmetic.vector(length)
  }

  pass(): void {
    const { arithmetic, units, unitErrors, errors, slopes } = this
    const columns = this.columns.byteOffset
    let end = 0
    for (let index = 0; index < errors.length; index++)
      if (errors[index] !== 0)
        end = arithmetic.putTerm(end, columns + index * units.width, errors[index] ?? 0)
    arithmetic.kernel.addRows(unitErrors.byteOffset, this.zeros.byteOffset, units.width, 0, end)
    const { sums } = units
    for (let unit = 0; unit < sums.length; unit++) if ((sums[unit] ?? 0) <= 0) unitErrors[unit] = 0

    const biases = slopes.byteOffset + slopes.byteLength - errors.byteLength
    end = arithmetic.kernel.listPositive(units.at, units.width, slopes.byteOffset, errors.byteLength, 0)
    addToRows(arithmetic, errors, arithmetic.putTerm(end, biases, 1))
  }
}
