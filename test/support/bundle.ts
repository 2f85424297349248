import { join, parse, resolve } from 'node:path'
import { build } from 'vite'

/** Builds a TypeScript program into `dir` for plain Node, and returns its path. `dir` must be in the project. */
export async function bundle(entry, dir) {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': resolve('src/shared') } },
    build: { ssr: entry, outDir: dir, emptyOutDir: false, target: 'node20.19' },
  })
  return join(dir, `${parse(entry).name}.js`)
}
