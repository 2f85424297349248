import { expect, test } from 'vitest'
import { replay } from '@core/engine/match'
import { summaryOf } from '@core/engine/view'
import { ruleCases, unwrap } from '../../support/games'

const inAnyOrder = (summary) => ({
  ...summary,
  seats: summary.seats.map((seat) => ({
    ...seat,
    hand: seat.hand.toSorted(),
    faceUp: seat.faceUp.toSorted(),
  })),
})

test.each(ruleCases.filter((ruleCase) => ruleCase.expect))('$name', (ruleCase) => {
  const { ok, ...expected } = ruleCase.expect
  expect(inAnyOrder(summaryOf(unwrap(replay(ruleCase.record)).game))).toEqual(inAnyOrder(expected))
})

test.each(ruleCases.filter((ruleCase) => !ruleCase.expect))('$name', ({ record, refusedAt }) => {
  expect(replay(record)).toMatchObject({ ok: false, error: { index: refusedAt } })
})
