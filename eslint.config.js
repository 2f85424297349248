import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import { importRules } from './build/import-rules.js'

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
      'vue/no-restricted-v-bind': [
        'error',
        {
          argument: 'style',
          element:
            '/^(svg|g|path|circle|rect|text|use|AppIcon|MarkIcon|QrCode|CardBack|CharacterArt|PlayingCard)$/',
          message:
            'Under our content security policy, Firefox 78 drops the style of SVG. Put it on a box around it.',
        },
      ],
      'vue/require-default-prop': 'off',
      '@typescript-eslint/no-restricted-imports': ['error', { name: 'zod', message: 'Use zod/mini.' }],
      // `import { type A }` still loads its module, which the import rules would take for a type alone.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**', 'tools/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...importRules,
)
