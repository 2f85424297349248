import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { inEnglish } from '@core/base/in-english'
import { replay } from '@core/engine/match'
import { describeFault } from '@core/engine/replay-faults'
import { tableFormat } from '@core/library/saved-table'
import { presetRules } from '@core/rules/presets'
import { findPosition } from '../../support/games'
import { openTable, stagedTable } from '../../support/tables'

const state = stagedTable(
  findPosition(presetRules('idiot'), 3, (game) => game.step === 12),
  { bots: [2] },
)
const saved = { state, port: 21010 }

describe('fuzzing', () => {
  const format = tableFormat('serve')
  const document = { format: format.name, version: 1, ...format.write(saved) }

  /** The document with one value, at any depth, replaced or removed. */
  function mutationsOf(original) {
    const placesIn = (value, path) => [
      path,
      ...Object.keys(value && typeof value === 'object' ? value : {}).flatMap((key) =>
        placesIn(value[key], [...path, key]),
      ),
    ]
    const value = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -1, max: 8 }),
      fc.constantFrom(undefined, 'AS', 'bot', 'play', true),
    )
    return fc.tuple(fc.constantFrom(...placesIn(original, []).slice(1)), value).map(([path, replacement]) => {
      const copy = structuredClone(original)
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = replacement
      return JSON.parse(JSON.stringify(copy))
    })
  }

  test('a record is played or refused with a cause, and is never changed', () => {
    const verdicts = new Set()
    const isJudged = (record) => {
      const before = JSON.stringify(record)
      const match = replay(record)
      verdicts.add(match.ok ? 'played' : match.error.kind)
      if (!match.ok) expect(describeFault(match.error)).toMatch(/\w/)
      expect(JSON.stringify(record)).toBe(before)
    }
    fc.assert(fc.property(fc.oneof(mutationsOf(document.record), fc.jsonValue()), isJudged), {
      seed: 1,
      numRuns: 4000,
    })
    expect([...verdicts].sort()).toEqual(['badRecord', 'illegalMove', 'malformedMove', 'played'])
  })

  test('a save is refused with a cause, or gives a table that runs and keeps its secrets', async () => {
    let opened = 0
    const isJudged = async (mutated) => {
      const read = format.read(mutated)
      if (!read.ok) return void expect(inEnglish(read.error)).toMatch(/\w/)
      opened++
      const { connect, clock } = openTable({ state: read.value.state })
      const owner = connect(read.value.state.owner)
      expect(JSON.stringify(connect().inbox)).not.toMatch(/"own":\{|token-\d|"deck":\[/)
      await clock.next()
      for (const type of ['toLobby', 'addBot', 'start']) owner.ask({ type, level: 'easy' })
    }
    await fc.assert(fc.asyncProperty(mutationsOf(document), isJudged), { seed: 1, numRuns: 3000 })
    expect(opened).toBeGreaterThan(50)
  })
})
