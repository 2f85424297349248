import { compile } from 'watr'

/** `addRows` keeps this many vectors of sums in registers, where there are so many left to do. */
const TILE = 8

/** Adds the terms to the next `vectors` × 4 sums, for as long as there are that many left. */
function addToTiles(vectors: number): string {
  const each = (line: (sum: string, offset: number) => string): string =>
    Array.from({ length: vectors }, (_, index) => line(`$sum${index}`, 16 * index)).join('\n')
  return `
    (loop $tiles
      (if (i32.le_u (i32.add (local.get $done) (i32.const ${16 * vectors})) (local.get $width)) (then
        (local.set $at (i32.add (local.get $from) (local.get $done)))
        ${each((sum, offset) => `(local.set ${sum} (v128.load offset=${offset} (local.get $at)))`)}
        (local.set $term (local.get $terms))
        (loop $terms
          (if (i32.lt_u (local.get $term) (local.get $end)) (then
            (local.set $at (i32.add (i32.load (local.get $term)) (local.get $done)))
            (local.set $scale (v128.load32_splat offset=4 (local.get $term)))
            ${each(
              (sum, offset) => `(local.set ${sum} (f32x4.add (local.get ${sum})
                (f32x4.mul (local.get $scale) (v128.load offset=${offset} (local.get $at)))))`,
            )}
            (local.set $term (i32.add (local.get $term) (i32.const 8)))
            (br $terms))))
        (local.set $at (i32.add (local.get $to) (local.get $done)))
        ${each((sum, offset) => `(v128.store offset=${offset} (local.get $at) (local.get ${sum}))`)}
        (local.set $done (i32.add (local.get $done) (i32.const ${16 * vectors})))
        (br $tiles))))`
}

/** It writes every term, but moves on only from one that is positive, which spares a branch. */
const listUnit = (index: number): string => `
  (local.set $bits (i32.load offset=${4 * index} (local.get $unit)))
  (i32.store (local.get $end) (local.get $row))
  (i32.store offset=4 (local.get $end) (local.get $bits))
  (local.set $end (i32.add (local.get $end) (i32.shl (i32.gt_s (local.get $bits) (i32.const 0)) (i32.const 3))))
  (local.set $row (i32.add (local.get $row) (local.get $width)))`

/** `Kernel` in value/arithmetic.ts says what these do. */
const SOURCE = `(module
  (memory (export "memory") 0)
  (func (export "addRows") (param $to i32) (param $from i32) (param $width i32) (param $terms i32) (param $end i32)
    (local $done i32) (local $term i32) (local $at i32) (local $scale v128)
    ${Array.from({ length: TILE }, (_, index) => `(local $sum${index} v128)`).join(' ')}
    ${addToTiles(TILE)}
    ${addToTiles(1)})
  (func (export "listPositive") (param $unit i32) (param $length i32) (param $row i32) (param $width i32) (param $end i32)
    (result i32) (local $last i32) (local $bits i32)
    (local.set $last (i32.add (local.get $unit) (local.get $length)))
    (loop $units
      ${[0, 1, 2, 3].map(listUnit).join('')}
      (br_if $units (i32.lt_u (local.tee $unit (i32.add (local.get $unit) (i32.const 16))) (local.get $last))))
    (local.get $end)))`

export const kernelInBase64 = (): string => Buffer.from(compile(SOURCE)).toString('base64')
