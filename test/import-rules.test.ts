import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ESLint } from 'eslint'
import ts from 'typescript-eslint'
import { expect, test } from 'vitest'
import { arrows } from '../build/import-rules.js'

const eslint = new ESLint({ overrideConfigFile: true, overrideConfig: [ts.configs.base, ...arrows] })

test.each([
  ['core/engine/x', "import 'node:fs'", 1],
  ['core/engine/x', "import '@core/bots/normal'", 1],
  ['core/engine/x', "import '../bots/normal'", 1],
  ['core/bots/search/x', "import '../normal'", 0],
  ['core/table/x', "import '@core/host/shared/messages'", 1],
  ['core/party/shared/x', "import '../state'", 1],
  ['protocol/x', "import '@main/lan/limits'", 1],
  ['main/lan/x', "await import('@main/host/host')", 1],
  ['main/host/x', "import 'electron'", 1],
  ['renderer/session/x', "import '@renderer/features/game'", 1],
  ['renderer/features/game/x', "import '@renderer/features/history'", 1],
  ['renderer/features/history/x', "import '@renderer/features/game/GameTable.vue'", 1],
  ['renderer/features/history/x', "import '@renderer/features/game'", 0],
  ['renderer/features/results/x', "import '@core/engine/apply'", 1],
  ['renderer/features/results/x', "await import('@core/engine/apply')", 0],
  ['renderer/features/unplaced/x', "import 'vue'", 1],
])('in %s, %s breaks %i arrows', async (file, code, broken) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}.ts` })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    Array(broken).fill(expect.stringMatching(/^no-restricted/)),
  )
})

test('no two types have one name', () => {
  const names = readdirSync('src', { recursive: true })
    .filter((file) => /\.(ts|vue)$/.test(file))
    .flatMap((file) => [
      ...readFileSync(join('src', file), 'utf8').matchAll(/^(?:export )?(?:type|interface|class) (\w+)/gm),
    ])
    .map(([, name]) => name)
  expect(names).toContain('Game')
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})
