import { defineConfig } from 'electron-vite'
import { alias } from './build/aliases.js'
import { gzipAssets } from './build/gzip-assets'
import { languages } from './build/languages'
import { nodeOutput } from './build/node-output.js'
import { pageConfig } from './build/page'

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // The command line runs on plain Node, which may be older than Electron's.
      target: 'node20.19',
      license: { fileName: 'licenses.md' },
      rollupOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli.ts',
          'arena-worker': 'src/main/commands/arena-worker.ts',
          'book-worker': 'src/main/host/book-worker.ts',
          'bot-worker': 'src/main/host/bot-worker.ts',
        },
        output: nodeOutput,
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload cannot be an ES module.
    build: { rollupOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
  },
  renderer: pageConfig([languages(), gzipAssets()]),
})
