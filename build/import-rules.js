// Which part of the source may import which, as ESLint configuration. docs/architecture.md explains the layers.
import { builtinModules } from 'node:module'

/** Each list runs lowest first. A folder imports only from the layers before its own. */
const CORE = [
  ['base'],
  ['rules'],
  ['engine'],
  ['bots', 'files'],
  ['lesson', 'review'],
  ['table'],
  ['party'],
  ['host', 'challenges', 'puzzles'],
  ['library'],
  ['regulars'],
]
const MAIN = [['lan', 'storage'], ['backup'], ['host'], ['desktop', 'commands']]
const FEATURES = [
  ['forfeits', 'regulars'],
  ['settings', 'house-rules', 'evening', 'reactions', 'pass-and-play', 'backup'],
  ['lobby', 'watching'],
  ['home'],
  ['join', 'game'],
  ['practice'],
  ['learn', 'history'],
  ['challenges', 'puzzles'],
  ['results'],
  ['television'],
]
const RENDERER = [
  ['locales', 'start'],
  ['ui'],
  ['cards'],
  ['session'],
  ['host'],
  ...FEATURES.map((layer) => layer.map((feature) => `features/${feature}`)),
  ['app'],
]
/** These run games in the page, so they may import all of the core. first-download.test.ts checks that they load it lazily. */
const RUN_GAMES_IN_PAGE = [
  'host',
  'features/history',
  'features/learn',
  'features/practice',
  'features/puzzles',
]
/** How deep a folder's own subfolders may go. */
const DEPTHS = [0, 1, 2]

/** @typedef {{ regex: string, message: string, mayLoadLazily?: boolean, allowTypeImports?: boolean }} Ban */

const noNode = {
  regex: `^(node:|(${builtinModules.join('|')})$)`,
  message: 'This code also runs without Node. Take what it needs as a parameter.',
}
const noElectron = { regex: '^electron($|/)', message: 'Only desktop/ and the entries import Electron.' }
const noVue = {
  regex: '^(vue|pinia|@vueuse|@renderer)($|/)',
  message: 'Only the renderer imports Vue and its own folders.',
}
const noMain = { regex: '^@main/', message: 'Put what both sides need in core or protocol.' }
const noProtocol = { regex: '^@protocol/', message: 'The core does not import the protocol.' }
const onlyIndex = { regex: '^@renderer/features/[^/]+/', message: 'Import a feature through its index.' }
const onlySharedCore = {
  regex: '^@core/(?!base/|rules/|files/|[a-z]+/shared/)',
  message: 'Only the host runs the game. Import a type alone, use a shared/ folder, or load this lazily.',
  mayLoadLazily: true,
  allowTypeImports: true,
}
const pure = [noNode, noElectron, noVue, noMain]
const inPage = [noNode, noElectron, noMain, onlyIndex, onlySharedCore]

/**
 * @param {string} files
 * @param {Ban[]} bans
 * @returns {import('eslint').Linter.Config}
 */
function restrict(files, bans) {
  const lazy = bans
    .filter(({ mayLoadLazily }) => !mayLoadLazily)
    .map(({ regex, message }) => ({
      selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
      message,
    }))
  return {
    files: [`${files}.{ts,vue}`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: bans.map(({ regex, message, allowTypeImports = false }) => ({
            regex,
            message,
            allowTypeImports,
          })),
        },
      ],
      'no-restricted-syntax': ['error', ...lazy],
    },
  }
}

/**
 * A relative path stays within its folder, so that every import between folders uses an alias, which the rules can match.
 *
 * @param {string} folder
 * @param {Ban[]} bans
 * @returns {import('eslint').Linter.Config[]}
 */
function within(folder, bans) {
  return DEPTHS.map((depth) =>
    restrict(`src/${folder}/${'*/'.repeat(depth)}*`, [
      ...bans,
      { regex: `^(\\.\\./){${depth + 1}}(?!.*\\?asset$)`, message: 'Use an alias to leave this folder.' },
    ]),
  )
}

/**
 * @param {string} part
 * @param {string[][]} layers
 * @param {(folder: string) => Ban[]} bansFor
 * @returns {import('eslint').Linter.Config[]}
 */
function layered(part, layers, bansFor) {
  return layers.flatMap((layer, index) => {
    const below = layers.slice(0, index).flat()
    const onlyLower = {
      regex: `^@${part}/(?!(${below.join('|')})($|/))`,
      message: 'A folder imports only from the layers below its own.',
    }
    return layer.flatMap((folder) => within(`${part}/${folder}`, [onlyLower, ...bansFor(folder)]))
  })
}

export const importRules = [
  restrict('src/*/*/**/*', [{ regex: '.', message: 'Add this folder to a layer in build/import-rules.js.' }]),
  ...layered('core', CORE, () => [...pure, noProtocol]),
  // What the renderer may import must not bring the rest of the core along.
  restrict('src/core/*/shared/*', [
    ...pure,
    noProtocol,
    {
      regex: '^\\.\\./|^@core/(?!base/|rules/|[a-z]+/shared/)',
      message: 'What is shared imports only what is shared.',
      allowTypeImports: true,
    },
  ]),
  ...within('protocol', [...pure, { ...onlySharedCore, mayLoadLazily: false }]),
  ...layered('main', MAIN, (folder) => (folder === 'desktop' ? [noVue] : [noVue, noElectron])),
  restrict('src/main/{index,zod-messages}', [noVue]),
  restrict('src/main/cli', [
    noVue,
    noElectron,
    { regex: '^(\\.|@main)/desktop/', message: noElectron.message },
  ]),
  ...within('preload', [noNode, noVue, noMain]),
  ...layered('renderer', RENDERER, (folder) =>
    inPage.filter((ban) => ban !== onlySharedCore || !RUN_GAMES_IN_PAGE.includes(folder)),
  ),
  restrict('src/renderer/main', inPage),
]
