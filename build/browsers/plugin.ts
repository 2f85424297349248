import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { minify, type Plugin, transformWithOxc } from 'vite'
import { DEFAULTS, olderCss } from './older-css.js'
import { asTargets, CURRENT, OLDEST } from './targets.js'

const START = 'src/renderer/start/start.ts'
const OLDER = 'src/renderer/start/older/index.ts'

/** A script of its own, and no module, since only such a one runs before the message can be drawn. */
async function startScript(): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(START, 'utf8'), START, { target: asTargets(OLDEST) })
  const enclosed = `(() => {${code.replace('export {};', '')}})()`
  return (await minify('start.js', enclosed, { compress: false })).code
}

/** Script that names a screen's sheet. start.ts says how the names of the older ones begin, if it wants those. */
const sheetToLoad = (file: string): string =>
  `"./" + (document.documentElement.dataset.sheets || "") + ${JSON.stringify(basename(file))}`

/** Puts start.ts in charge of loading the game, and builds what it loads for older browsers. */
export function olderBrowsers(): Plugin {
  let older: string
  return {
    name: 'older-browsers',
    apply: 'build',
    enforce: 'post',
    // Every browser runs the one script. Older ones get a style sheet of their own in place of each.
    config: () => ({
      build: {
        // Not `build.target`, where electron-vite warns of any browser but its own.
        rollupOptions: { transform: { target: asTargets(OLDEST) } },
        cssTarget: asTargets(CURRENT),
        modulePreload: { polyfill: false },
      },
      worker: {
        format: 'iife',
        rollupOptions: { transform: { target: asTargets(OLDEST) }, output: { topLevelVar: false } },
      },
      experimental: {
        renderBuiltUrl: (file, { hostType }) =>
          hostType === 'js' && file.endsWith('.css') ? { runtime: sheetToLoad(file) } : { relative: true },
      },
    }),
    buildStart() {
      older = this.emitFile({ type: 'chunk', id: resolve(OLDER), name: 'older' })
    },
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const assets = Object.values(bundle).filter((file) => file.type === 'asset')
        const page = assets.find(({ fileName }) => fileName === 'index.html')
        const [tag, game] = /<script type="module".*? src="(.*?)"><\/script>/.exec(String(page?.source)) ?? []
        if (!page || !tag) return this.error('The page or its script is missing.')

        const first = /<link rel="stylesheet".*? href="\.\/(.*?)"/.exec(String(page.source))?.[1]
        const sheets = assets
          .filter(({ fileName }) => fileName.endsWith('.css'))
          .map(({ fileName, source }) => ({
            name: basename(fileName),
            source: (fileName === first ? DEFAULTS : '') + olderCss(String(source)),
          }))
        // Browsers keep these for good, so their names must change when only the lowering has.
        const prefix = `older-${createHash('sha256').update(JSON.stringify(sheets)).digest('hex').slice(0, 8)}-`
        for (const { name, source } of sheets)
          this.emitFile({ type: 'asset', fileName: `assets/${prefix}${name}`, source })

        const start = this.getFileName(
          this.emitFile({ type: 'asset', name: 'start.js', source: await startScript() }),
        )
        const data = `data-game="${game}" data-older="./${this.getFileName(older)}" data-sheets="${prefix}"`
        page.source = String(page.source)
          .replace(tag, `<link rel="modulepreload" crossorigin href="${game}">`)
          .replace('</head>', `  <script src="./${start}" ${data}></script>\n  </head>`)
      },
    },
  }
}
