import { fork } from 'node:child_process'
import { once } from 'node:events'
import { relative } from 'node:path'
import { expect, test } from '@playwright/test'
import { nodeOutput } from '../../build/node-output.js'
import { bundle } from '../support/bundle'
import { runCli } from '../support/serve'
import { bundleWithRelease } from './release-0.2'
import { percentile } from './timing'

const PROGRAM = 'test/bench/bot-work.ts'
const perSecond = (ms) => `${(1e-3 / ms).toFixed(2)} million moves a second`
const each = (ms) => `${ms.toFixed(2)} ms`

const JOBS = {
  engine: { say: perSecond },
  normalPlayouts: { say: perSecond, aim: 1.5 },
  normalPlayoutsAtFour: { say: perSecond, aim: 1.5 },
  expertPlayouts: { say: perSecond, aim: 1.5 },
  network: { say: perSecond, aim: 4 },
  networkAtFour: { say: perSecond, aim: 4 },
  decision: { say: each, aim: 2, rounds: 3 },
  decisionAtFour: { say: each, aim: 2, rounds: 3 },
}

// Bundled as the product is: the test runner's own module wrappers would slow the hot loops.
let programs
test.beforeAll(async () => {
  programs = [
    await bundle(PROGRAM, 'out/test/bots', { output: nodeOutput }),
    await bundleWithRelease(PROGRAM),
  ]
})

for (const [job, { say, aim, rounds = 7 }] of Object.entries(JOBS)) {
  test(`bots beside release 0.2: ${job}`, async () => {
    const releases = programs.map((program) => ({ child: fork(program, [job]), runs: [] }))
    // They take turns, and the first round warms up.
    for (let round = 0; round <= rounds; round++) {
      for (const { child, runs } of releases) {
        child.send('go')
        runs.push((await once(child, 'message'))[0])
      }
    }
    for (const { child } of releases) child.kill()

    const [now, before] = releases.map(({ runs }) => ({
      ms: percentile(
        runs.slice(1).map(({ ms }) => ms),
        0.5,
      ),
      hash: runs[0].hash,
    }))
    expect(now.hash, 'the games of both releases').toBe(before.hash)
    const ratio = `${(before.ms / now.ms).toFixed(2)}× as fast${aim ? ` (aim: ${aim}×)` : ''}`
    console.log(`${job}: ${say(now.ms)}, release 0.2 ${say(before.ms)}, ${ratio}`)
  })
}

test('duels with the Master of release 0.2', async () => {
  const rival = `exec:node ${relative('.', await bundleWithRelease('test/bench/master-program.ts'))}`
  const { stdout } = runCli('arena', '--rules', 'idiot', '--bots', `master,${rival}`, '--games', '60')
  expect(stdout).toContain('60 games')
  console.log(stdout)
})
