// `npm run lint` refuses import cycles with this. build/import-rules.js says which folder may import which.
/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [{ name: 'no-import-cycles', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    includeOnly: '^src/',
    // Imports of types count too, since a reader has to follow them like any other.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
  },
}
