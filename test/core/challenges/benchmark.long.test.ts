import { expect, test } from 'vitest'
import { benchmarkOn } from '@core/challenges/benchmark'
import { showingIn } from '@core/challenges/counting'
import { actorsIn } from '@core/engine/actors'
import { noonOn, sitDownTo, think } from '../../support/challenges'

test.each(['2027-01-04', '2027-01-09'])(
  'whoever makes Expert’s moves on %s gets Expert’s game',
  async (date) => {
    const { record, ...showing } = await benchmarkOn(date, 'Ann', { think })
    const { party, clock, ann, step } = sitDownTo(noonOn(date))
    const moves = record.moves.filter(({ seat }) => seat === 0)
    while (ann.view.game.phase !== 'over') {
      if (!actorsIn(party.state.tables[0].match.game).awaited.includes(0))
        expect(await clock.next()).toBeTruthy()
      else expect(ann.ask({ type: 'move', game: 1, step: step(), move: moves.shift() })).toBeNull()
    }
    expect(record).toMatchObject(party.state.tables[0].match.record)
    expect(showing).toEqual(showingIn(party.state.tables[0]?.match, 0))
  },
)
