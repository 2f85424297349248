// `node tools/run.js <tool> [arguments]` bundles tools/<tool>/main.ts and runs it. Any `*worker.ts` beside it is bundled
// too, so a tool starts a thread with `new Worker(new URL('./worker.js', import.meta.url))`.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { alias } from '../build/aliases.js'
import { nodeOutput } from '../build/node-output.js'

const TOOLS = import.meta.dirname
/** Within the project, where the bundle's imports of packages can be found. */
const BUNDLES = join(TOOLS, '../out/tools')

const [tool = '', ...args] = process.argv.slice(2)
const tools = readdirSync(TOOLS).filter((name) => existsSync(join(TOOLS, name, 'main.ts')))
if (!tools.includes(tool)) {
  console.error(`Usage: node tools/run.js <${tools.join('|')}> [arguments]`)
  process.exit(2)
}

const input = readdirSync(join(TOOLS, tool))
  .filter((file) => file === 'main.ts' || file.endsWith('worker.ts'))
  .map((file) => join(TOOLS, tool, file))
mkdirSync(BUNDLES, { recursive: true })
// A folder of its own, so that a second run cannot change the workers of a first.
const outDir = mkdtempSync(join(BUNDLES, `${tool}-`))
try {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    build: {
      ssr: true,
      outDir,
      target: 'node20.19',
      rolldownOptions: { input, output: nodeOutput },
    },
  })
  // Ctrl+C reaches the tool too, and this process stays to clear up.
  process.on('SIGINT', () => {})
  const { status } = spawnSync(process.execPath, [join(outDir, 'main.js'), ...args], { stdio: 'inherit' })
  process.exitCode = status ?? 1
} finally {
  rmSync(outDir, { recursive: true })
}
