import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

/** The folders of src/main, lowest first. A folder imports only from the tiers before its own. */
const TIERS = [['engine'], ['bots'], ['table'], ['lan', 'storage'], ['host'], ['desktop', 'commands']]
const PURE = ['engine', 'bots', 'table']

const noNode = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Have this handed in.' }
const noElectron = { regex: '^electron($|/)', message: 'Only desktop/ and the entries import Electron.' }
const noRenderer = { regex: '^(vue|pinia)$|/renderer/', message: 'Only the renderer draws.' }
const noMain = { regex: '/(main|preload)/', message: 'Import from shared instead.' }

const restrict = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } })

const tiers = TIERS.flatMap((tier, height) =>
  tier.map((folder) => {
    const above = [...TIERS.slice(height).flat(), 'index', 'cli'].filter((other) => other !== folder)
    return restrict(
      [`src/main/${folder}/**`],
      [
        { regex: `^(\\.\\./)+(${above.join('|')})($|/)`, message: 'Imports run one way.' },
        noRenderer,
        ...(folder === 'desktop' ? [] : [noElectron]),
        ...(PURE.includes(folder) ? [noNode] : []),
      ],
    )
  }),
)

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: 'error',
      // Playwright reads a fixture's needs from its first parameter, even when there are none.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...tiers,
  restrict(['src/main/cli.ts'], [noElectron, noRenderer, { regex: '/desktop/' }]),
  restrict(['src/shared/**'], [noNode, noElectron, noRenderer, noMain]),
  restrict(['src/renderer/**'], [noNode, noElectron, noMain]),
)
