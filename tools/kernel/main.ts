// Compiles the WebAssembly that Master's networks run on.
import { writeFileSync } from 'node:fs'
import { kernelInBase64 } from './source'

const OUT = 'src/core/bots/value/kernel.json'

writeFileSync(OUT, `${JSON.stringify({ wasm: kernelInBase64() }, null, 2)}\n`)
console.log(`Wrote ${OUT}`)
