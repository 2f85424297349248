/**
 * How programs for Node are bundled. V8 treats the functions and constants at the top of a CommonJS file as fixed, and
 * those of an ES module as variables, so the bots' innermost loops run about a tenth faster this way.
 * @type {import('vite').Rolldown.OutputOptions}
 */
export const nodeOutput = {
  format: 'cjs',
  topLevelVar: false,
  entryFileNames: '[name].js',
  chunkFileNames: '[name]-[hash].js',
  plugins: [
    {
      name: 'commonjs-folder',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' })
      },
    },
  ],
}
