import { join, parse } from 'node:path'
import { build } from 'vite'
import { alias } from '../../build/aliases.js'

export const BUNDLING = {
  configFile: false,
  logLevel: 'error',
  resolve: { alias },
}

/** Builds a TypeScript program into `dir` for plain Node, and returns its path. `dir` must be in the project. */
export async function bundle(entry, dir, { output, ...settings } = {}) {
  await build({
    ...BUNDLING,
    ...settings,
    build: { ssr: entry, outDir: dir, emptyOutDir: false, target: 'node20.19', rolldownOptions: { output } },
  })
  return join(dir, `${parse(entry).name}.js`)
}
