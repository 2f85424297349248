import { layersIn, SCALARS, weightCount, type WeightLayer } from './network'
import { ARCHITECTURES, type Weights } from './value-network'
import trained from './weights.json' with { type: 'json' }

export const WEIGHT_COUNT = weightCount(ARCHITECTURES.duel) + weightCount(ARCHITECTURES.multiplayer)

export function weightsIn(flat: Float32Array, arithmetic = SCALARS): Weights {
  return {
    arithmetic,
    duel: layersIn(flat, ARCHITECTURES.duel),
    multiplayer: layersIn(flat.subarray(weightCount(ARCHITECTURES.duel)), ARCHITECTURES.multiplayer),
  }
}

/** A row of weights is one byte for its scale, in eighths of a halving, and then a signed byte for each weight. */
const scaleOf = (byte: number): number => 2 ** (byte / 8) / 1024

function rowsOf(flat: Float32Array): Float32Array[] {
  const { duel, multiplayer } = weightsIn(flat)
  return [...duel, ...multiplayer].flatMap(({ rows, width }: WeightLayer) =>
    Array.from({ length: rows.length / width }, (_, row) => rows.subarray(row * width, (row + 1) * width)),
  )
}

export function packed(flat: Float32Array): string {
  const bytes = rowsOf(flat).flatMap((row) => {
    const largest = Math.max(...row.map(Math.abs))
    const scale = Math.max(-128, Math.ceil(8 * Math.log2(largest / 127 / scaleOf(0))))
    return [scale, ...row.map((weight) => Math.round(weight / scaleOf(scale)))]
  })
  return btoa(bytes.map((byte) => String.fromCharCode(byte & 0xff)).join(''))
}

export function unpacked(text: string): Float32Array {
  const bytes = Int8Array.from(atob(text), (letter) => letter.charCodeAt(0))
  const flat = new Float32Array(WEIGHT_COUNT)
  let next = 0
  for (const row of rowsOf(flat)) {
    const scale = scaleOf(bytes[next++] ?? 0)
    for (let index = 0; index < row.length; index++) row[index] = scale * (bytes[next++] ?? 0)
  }
  if (next !== bytes.length) throw new Error('The weights were trained for other networks.')
  return flat
}

let weights: Weights | undefined

/** What `node tools/run.js trainer` last wrote. */
export const learnedWeights = (): Weights => (weights ??= weightsIn(unpacked(trained.weights)))
