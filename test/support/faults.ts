import { readFileSync } from 'node:fs'
import { replay } from '@core/engine/match'
import { unwrap } from './games'

/** A recorded game in which a screen once said what was not so, to the first seat. */
export const faultyGame = (name) =>
  unwrap(replay(JSON.parse(readFileSync(`test/fixtures/faults/${name}.json`, 'utf8'))))
