import { BOTS } from '@core/bots/levels'
import { setTable } from '@core/challenges/set-table'
import { RUNGS } from '@core/challenges/shared/rungs'
import { noProgress } from '@core/library/shared/progress'
import { seededRandom } from './games'
import { openTable, withOwnerToken } from './tables'

export const think = async (level, sight, seed) => BOTS[level](sight, seededRandom(seed))

export const noonOn = (date) => ({ dealtAt: `${date}T12:00:00Z` })

/** Progress in which so many rungs have been won. */
export const climbed = (rungs) => ({
  ...noProgress(),
  ladder: RUNGS.slice(0, rungs).map(({ character, level }) => ({
    table: character,
    rung: character,
    order: [null, level],
  })),
})

/** Ann at a set table, which has dealt. `seed` is the table's own luck. */
export function sitDownTo(challenge, { progress = noProgress(), seed = 1, id = 'set', ...ports } = {}) {
  const running = openTable({
    state: withOwnerToken(setTable(id, challenge, progress), 'ann'),
    seed,
    think: (level, sight, given) => think(level, sight, given ?? seed),
    ...ports,
  })
  const ann = running.connect('ann')
  ann.ask({ type: 'join', name: 'Ann' })
  return { ...running, ann }
}
