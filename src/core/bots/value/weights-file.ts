import { Arithmetic, type Kernel, NUMBER, scalarKernel, vectorKernel } from './arithmetic'
import { Networks, WEIGHT_COUNT, weightsIn } from './networks'
import trained from './weights.json' with { type: 'json' }

/**
 * Every weight is a multiple of this, so the first layer's sums are exact. What a network says of a position then does
 * not depend on what it was asked before.
 */
const GRAIN = 2 ** -16

/** A row of weights is one byte for its scale, in eighths of a halving, and then a signed byte for each weight. */
const scaleOf = (byte: number): number => GRAIN * Math.ceil(2 ** (byte / 8))

function rowsOf(flat: Float32Array): Float32Array[] {
  return Object.values(weightsIn(flat))
    .flat()
    .flatMap(({ rows, width }) =>
      Array.from({ length: rows.length / width }, (_, row) => rows.subarray(row * width, (row + 1) * width)),
    )
}

export function packed(flat: Float32Array): string {
  const bytes = rowsOf(flat).flatMap((row) => {
    const largest = Math.max(...row.map(Math.abs))
    const scale = Math.max(0, Math.ceil(8 * Math.log2(largest / 127 / GRAIN)))
    return [scale, ...row.map((weight) => Math.round(weight / scaleOf(scale)))]
  })
  return btoa(bytes.map((byte) => String.fromCharCode(byte & 0xff)).join(''))
}

function unpack(text: string, flat: Float32Array): void {
  const bytes = atob(text)
  let next = 0
  for (const row of rowsOf(flat)) {
    const scale = scaleOf(bytes.charCodeAt(next++))
    for (let index = 0; index < row.length; index++)
      row[index] = scale * ((bytes.charCodeAt(next++) << 24) >> 24)
  }
  if (next !== bytes.length) throw new Error('The weights were trained for other networks.')
}

/** Room for the weights, and for the sums of a full table's networks. */
const BYTES = NUMBER * WEIGHT_COUNT + 65_536

export function networksOn(kernelOf: (bytes: number) => Kernel, text: string = trained.weights): Networks {
  const arithmetic = new Arithmetic(kernelOf(BYTES))
  const flat = arithmetic.vector(WEIGHT_COUNT)
  unpack(text, flat)
  return new Networks(flat, arithmetic)
}

function fastestKernel(bytes: number): Kernel {
  try {
    return vectorKernel(bytes)
  } catch {
    return scalarKernel(bytes)
  }
}

let networks: Networks | undefined

/** What `node tools/run.js trainer` last wrote. */
export const learnedNetworks = (): Networks => (networks ??= networksOn(fastestKernel))
