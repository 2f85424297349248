// Which part of the source may import which, as ESLint configuration. docs/architecture.md draws it.
import { builtinModules } from 'node:module'

/** Each list runs lowest first. A folder imports only from the tiers before its own. */
const CORE = [
  ['base'],
  ['rules'],
  ['engine'],
  ['bots', 'files'],
  ['lesson', 'review'],
  ['table'],
  ['party'],
  ['host', 'challenges', 'practice', 'puzzles'],
]
const MAIN = [['lan', 'storage'], ['backup'], ['host'], ['desktop', 'commands']]
const FEATURES = [
  ['settings', 'house-rules', 'evening', 'reactions', 'pass-and-play', 'backup'],
  ['home', 'lobby'],
  ['join', 'game'],
  ['practice'],
  ['learn', 'history'],
  ['challenges', 'puzzles'],
  ['results'],
]
const RENDERER = [
  ['locales', 'start'],
  ['ui'],
  ['cards'],
  ['session'],
  ...FEATURES.map((tier) => tier.map((feature) => `features/${feature}`)),
  ['app'],
]
/** These play games in the page. Their index loads whatever judges on demand, which the first download's test holds. */
const PLAYED_IN_PAGE = ['features/history', 'features/learn', 'features/practice', 'features/puzzles']
/** How deep a folder's own subfolders may go. */
const DEPTHS = [0, 1, 2]

/** @typedef {{ regex: string, message: string, mayLoadLazily?: boolean }} Ban */

const noNode = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Have this handed in.' }
const noElectron = { regex: '^electron($|/)', message: 'Only desktop/ and the entries import Electron.' }
const noVue = { regex: '^(vue|pinia|@vueuse|@renderer)($|/)', message: 'Only the renderer draws.' }
const noMain = { regex: '^@main/', message: 'Put what both sides need in core or protocol.' }
const noProtocol = { regex: '^@protocol/', message: 'The game knows nothing of the wire.' }
const onlyIndex = { regex: '^@renderer/features/[^/]+/', message: 'Import a feature through its index.' }
const noJudging = {
  regex: '^@core/(?!base/|rules/|files/|[a-z]+/shared/)',
  message: 'A live table is judged by its host. For a finished game, load this lazily.',
  mayLoadLazily: true,
}
const pure = [noNode, noElectron, noVue, noMain]
const inPage = [noNode, noElectron, noMain, onlyIndex, noJudging]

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
        { patterns: bans.map(({ regex, message }) => ({ regex, message })) },
      ],
      'no-restricted-syntax': ['error', ...lazy],
    },
  }
}

/**
 * A relative path stays within its folder, so that every arrow between folders is an alias that can be judged.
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
 * @param {string[][]} tiers
 * @param {(folder: string) => Ban[]} bansFor
 * @returns {import('eslint').Linter.Config[]}
 */
function tiered(part, tiers, bansFor) {
  return tiers.flatMap((tier, height) => {
    const below = tiers.slice(0, height).flat()
    const oneWay = { regex: `^@${part}/(?!(${below.join('|')})($|/))`, message: 'Imports run one way.' }
    return tier.flatMap((folder) => within(`${part}/${folder}`, [oneWay, ...bansFor(folder)]))
  })
}

export const arrows = [
  restrict('src/*/*/**/*', [{ regex: '.', message: 'Give this folder its place in build/import-rules.js.' }]),
  ...tiered('core', CORE, () => [...pure, noProtocol]),
  // What the renderer may import must not bring the rest of the core along.
  restrict('src/core/*/shared/*', [
    ...pure,
    noProtocol,
    {
      regex: '^\\.\\./|^@core/(?!base/|rules/|[a-z]+/shared/)',
      message: 'What is shared imports only what is shared.',
    },
  ]),
  ...within('protocol', [...pure, { ...noJudging, mayLoadLazily: false }]),
  ...tiered('main', MAIN, (folder) => (folder === 'desktop' ? [noVue] : [noVue, noElectron])),
  restrict('src/main/index', [noVue]),
  restrict('src/main/cli', [
    noVue,
    noElectron,
    { regex: '^(\\.|@main)/desktop/', message: noElectron.message },
  ]),
  ...within('preload', [noNode, noVue, noMain]),
  ...tiered('renderer', RENDERER, (folder) =>
    inPage.filter((ban) => ban !== noJudging || !PLAYED_IN_PAGE.includes(folder)),
  ),
  restrict('src/renderer/main', inPage),
]
