import { ESLint } from 'eslint'
import ts from 'typescript-eslint'
import { expect, test } from 'vitest'
import { importRules } from '../build/import-rules.js'

const eslint = new ESLint({ overrideConfigFile: true, overrideConfig: [ts.configs.base, ...importRules] })

test.each([
  ['core/engine/x', "import 'node:fs'", 1],
  ['core/engine/x', "import '@core/bots/normal'", 1],
  ['core/engine/x', "import '../bots/normal'", 1],
  ['core/bots/search/x', "import '../normal'", 0],
  ['core/table/x', "import '@core/host/shared/messages'", 1],
  ['core/party/shared/x', "import '../state'", 1],
  ['protocol/x', "import '@main/lan/limits'", 1],
  ['main/lan/x', "await import('@main/host/start-host')", 1],
  ['main/host/x', "import 'electron'", 1],
  ['renderer/session/x', "import '@renderer/features/game'", 1],
  ['renderer/features/game/x', "import '@renderer/features/history'", 1],
  ['renderer/features/history/x', "import '@renderer/features/game/GameTable.vue'", 1],
  ['renderer/features/history/x', "import '@renderer/features/game'", 0],
  ['renderer/features/results/x', "import '@core/engine/apply'", 1],
  ['renderer/features/results/x', "await import('@core/engine/apply')", 0],
  ['renderer/features/results/x', "import type { Game } from '@core/engine/game'", 0],
  ['renderer/features/results/x', "import { type Game, cardCount } from '@core/engine/game'", 1],
  ['protocol/x', "import type { Game } from '@core/engine/game'", 0],
  ['protocol/x', "import { cardCount } from '@core/engine/game'", 1],
  ['protocol/x', "import type { Limits } from '@main/lan/limits'", 1],
  ['core/engine/x', "import type { Sight } from '@core/bots/bot'", 1],
  ['renderer/features/unplaced/x', "import 'vue'", 1],
])('in %s, %s breaks %i import rules', async (file, code, broken) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}.ts` })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    Array(broken).fill(expect.stringMatching(/^no-restricted/)),
  )
})
