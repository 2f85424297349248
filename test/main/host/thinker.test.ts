import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { BOTS } from '@core/bots/levels'
import { presetRules } from '@core/rules/presets'
import { LONGEST_THOUGHT_MS } from '@core/table/bot-moves'
import { threadThinker } from '@main/host/system'
import { dealGame, seededRandom } from '../../support/games'
import { tempDir } from '../../support/hosts'

const sight = sightOf(dealGame(presetRules('four-down'), 2, seededRandom(1)), 0)

function thinkerWith(script) {
  const logged = []
  const thinker = threadThinker((line) => logged.push(line), script)
  onTestFinished(() => thinker.close())
  return { thinker, logged }
}

test('the built worker answers each question as Expert does, in order', async () => {
  const { thinker } = thinkerWith(resolve('out/main/bot-worker.js'))
  const answers = await Promise.all(
    ['expert', 'easy'].map((level) => thinker.ask('think', { level, sight }, 5)),
  )
  expect(answers).toEqual([BOTS.expert(sight, seededRandom(5)), BOTS.easy(sight, seededRandom(5))])
})

test.each([
  ['throws', 'throw new Error("broken")', 'broken'],
  ['ends', 'process.exit()', 'it ended by itself'],
])('a worker that %s fails its questions, and the next gets a new worker', async (_, code, cause) => {
  const script = join(tempDir(), 'worker.mjs')
  writeFileSync(script, code)
  const { thinker, logged } = thinkerWith(script)
  await expect(thinker.think('expert', sight)).rejects.toThrow(cause)
  expect(logged).toEqual([`the bot worker failed: ${cause}`])

  writeFileSync(
    script,
    'import { parentPort as port } from "node:worker_threads"; port.on("message", () => port.postMessage(null))',
  )
  expect(await thinker.think('expert', sight)).toBeNull()
})

test('a worker that hangs is ended', async () => {
  const script = join(tempDir(), 'worker.mjs')
  writeFileSync(script, 'for (;;);')
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const thought = thinkerWith(script).thinker.think('hard', sight)
  vi.advanceTimersByTime(LONGEST_THOUGHT_MS)
  await expect(thought).rejects.toThrow('it hung')
})
