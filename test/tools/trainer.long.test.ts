import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scalarKernel } from '@core/bots/value/arithmetic'
import { networksOn } from '@core/bots/value/weights-file'
import { tempDir } from '../support/hosts'

function trained(seed, rounds) {
  const out = join(tempDir(), 'weights.json')
  execFileSync(process.execPath, [
    'tools/run.js',
    'trainer',
    '--seed',
    seed,
    '--rounds',
    rounds,
    '--out',
    out,
  ])
  return JSON.parse(readFileSync(out, 'utf8')).weights
}

test('a short run of training gives the same weights twice, and another length gives others', () => {
  const weights = trained('3', '20')
  expect(() => networksOn(scalarKernel, weights)).not.toThrow()
  expect(trained('3', '20')).toBe(weights)
  expect(trained('3', '10')).not.toBe(weights)
})
