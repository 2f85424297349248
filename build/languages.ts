import { existsSync, readFileSync } from 'node:fs'
import { type Plugin, type Rolldown, transformWithOxc } from 'vite'
import { type Language, LANGUAGES, LOCALES, pageIn } from '../src/protocol/locales.ts'
import { OLDEST } from './browsers/targets.js'

const FOLDER = 'src/renderer/locales'
const LIST_FORMATS = /^import '@formatjs\/intl-listformat\/locale-data\/.*$/m

const offered = (): Language[] => LANGUAGES.filter((language) => existsSync(`${FOLDER}/${language}`))

/** The HTML of the message that the game could not start. */
async function failureMessage(language: Language, instead: Record<string, string>): Promise<string> {
  const path = `${FOLDER}/${language}/no-start.ts`
  const { code } = await transformWithOxc(readFileSync(path, 'utf8'), path)
  const { noStart } = (await import(`data:text/javascript,${encodeURIComponent(code)}`)) as {
    noStart: Record<string, string>
  }
  const parts = Object.entries({ ...noStart, ...instead }).map(([part, text]) => {
    const tag = part === 'title' ? 'h1' : 'p'
    const filled = text.replace(/\{(\w+)\}/g, (_, browser: keyof typeof OLDEST) => String(OLDEST[browser]))
    return `<${tag}>${filled.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</${tag}>`
  })
  return `<div id="no-start" role="alert">${parts.join('')}</div>`
}

/** What the home screen loads beyond the game's own script, with the words of this language. */
function homeScreenFiles(bundle: Rolldown.OutputBundle, language: Language): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
  const wanted = new RegExp(`/(HomeScreen\\.vue|session/progress\\.ts|${language}/(first|further)\\.ts)$`)
  const needed = new Set(chunks.filter(({ moduleIds }) => moduleIds.some((id) => wanted.test(id))))
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk)
  }
  return [...needed].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])])
}

/**
 * Builds the page in each language, names the catalogues' chunks, and gives older browsers each language's lists.
 * A host that cannot choose a page by the browser's language needs only one of the `pages`. `failureParts`
 * replace parts of the message that the game could not start.
 */
export function languages({ pages = offered(), failureParts = {} } = {}): Plugin {
  return {
    name: 'languages',
    apply: 'build',
    enforce: 'post',
    outputOptions: (options) => ({
      ...options,
      chunkFileNames({ facadeModuleId }) {
        const [, language, part] =
          /locales[\\/](\w+)[\\/](first|further)\.ts$/.exec(facadeModuleId ?? '') ?? []
        return `assets/${language ? `words-${language}-${part}` : '[name]'}-[hash].js`
      },
    }),
    load: {
      filter: { id: /start\/older\/index\.ts$/ },
      handler: (path) =>
        readFileSync(path, 'utf8').replace(LIST_FORMATS, (line) =>
          offered()
            .map((language) => line.replace(LOCALES.en.tag, LOCALES[language].tag))
            .join('\n'),
        ),
    },
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const page = bundle['index.html']
        if (page?.type !== 'asset') return this.error('The page is missing.')
        const template = String(page.source)
        for (const language of pages) {
          const { tag, direction } = LOCALES[language]
          const failure = await failureMessage(language, failureParts)
          const source = template
            .replace(
              /<html.*?>/,
              `<html lang="${tag}" dir="${direction}" data-home="${homeScreenFiles(bundle, language).join(' ')}">`,
            )
            .replace('<body>', (body) => body + failure)
          if (language === 'en') page.source = source
          else this.emitFile({ type: 'asset', fileName: pageIn(language), source })
        }
      },
    },
  }
}
