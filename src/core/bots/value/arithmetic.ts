import compiled from './kernel.json' with { type: 'json' }

/** Node has this, but only the browser's types say so. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object
  Instance: new (module: object) => { exports: unknown }
}

/** The bytes that a number takes, and a term: the address of a row, and then the number to scale it by. */
export const NUMBER = 4
export const TERM = 2 * NUMBER

/** The innermost loops of search and training. Addresses and lengths are in bytes, and a length is a multiple of 16. */
export interface Kernel {
  memory: { buffer: ArrayBuffer }
  /** Sets the row `to` to the row `from` plus each of the terms, in order. */
  addRows(to: number, from: number, width: number, terms: number, termsEnd: number): void
  /** Writes a term for each unit above zero, which scales that unit's row by it. Gives the end of the terms. */
  listPositive(units: number, length: number, rows: number, width: number, terms: number): number
}

const PAGE = 65_536

/** WebAssembly that works on four numbers at once. `node tools/run.js kernel` compiles it. */
export function vectorKernel(bytes: number): Kernel {
  const module = new WebAssembly.Module(
    Uint8Array.from(atob(compiled.wasm), (letter) => letter.charCodeAt(0)),
  )
  const kernel = new WebAssembly.Instance(module).exports as Kernel & {
    memory: { grow(pages: number): void }
  }
  kernel.memory.grow(Math.ceil(bytes / PAGE))
  return kernel
}

/** The same sums to the last bit, for browsers that have no vector instructions. */
export function scalarKernel(bytes: number): Kernel {
  const buffer = new ArrayBuffer(bytes)
  const [numbers, addresses] = [new Float32Array(buffer), new Int32Array(buffer)]
  return {
    memory: { buffer },
    addRows(to, from, width, terms, termsEnd) {
      const [start, end] = [to >> 2, (to + width) >> 2]
      if (to !== from) numbers.copyWithin(start, from >> 2, (from + width) >> 2)
      for (let term = terms >> 2; term < termsEnd >> 2; term += 2) {
        const scale = numbers[term + 1] as number
        for (let at = start, index = (addresses[term] as number) >> 2; at < end; at++, index++)
          numbers[at] = (numbers[at] as number) + Math.fround(scale * (numbers[index] as number))
      }
    },
    listPositive(units, length, rows, width, terms) {
      let term = terms >> 2
      for (let unit = units >> 2, row = rows; unit < (units + length) >> 2; unit++, row += width) {
        if ((numbers[unit] as number) <= 0) continue
        addresses[term++] = row
        numbers[term++] = numbers[unit] as number
      }
      return term << 2
    },
  }
}

/** No layer has more inputs. */
const MOST_TERMS = 1024
/** Rows start where the processor's cache lines do. */
const ALIGNMENT = 64

/** A kernel and the lists of numbers in its memory. The memory begins with the terms of the latest sum. */
export class Arithmetic {
  readonly numbers: Float32Array
  readonly addresses: Int32Array
  private used = MOST_TERMS * TERM

  constructor(readonly kernel: Kernel) {
    this.numbers = new Float32Array(kernel.memory.buffer)
    this.addresses = new Int32Array(kernel.memory.buffer)
  }

  /** A new list of zeros. */
  vector(length: number): Float32Array {
    const vector = new Float32Array(this.numbers.buffer, this.used, length).fill(0)
    this.used += ALIGNMENT * Math.ceil(vector.byteLength / ALIGNMENT)
    return vector
  }

  /** Writes a term at `end`, and gives the end of it. */
  putTerm(end: number, row: number, scale: number): number {
    this.addresses[end >> 2] = row
    this.numbers[(end >> 2) + 1] = scale
    return end + TERM
  }

  /** Does a job, and then takes back the memory of every vector that it made. */
  withScratch<Answer>(job: () => Answer): Answer {
    const before = this.used
    const answer = job()
    this.used = before
    return answer
  }
}
