import { expect, test } from 'vitest'
import { playerView } from '@core/engine/view'
import { positionsOf } from '@core/review/positions'
import { promptFor } from '@renderer/features/game/guidance/prompt'
import { tipsFor } from '@renderer/features/game/guidance/tips'
import { faultyGame } from '../support/faults'

const LIVE = { isPlayed: true, isFlipping: false, arranging: null }
const game = positionsOf(faultyGame('prompt-last-wild')).findLast(
  (position) => playerView(position, 0).own.offer.wouldStrand,
)
const viewWith = (rules, cards) =>
  playerView(
    {
      ...game,
      rules: { ...game.rules, ...rules },
      seats: game.seats.with(0, { ...game.seats[0], ...cards }),
    },
    0,
  )

test.each([
  ['it will come back', { freePickUp: false }, {}],
  ['pick up', { freePickUp: true }, {}],
  ['keep one back', {}, { hand: ['2C', '2D'], faceUp: [] }],
])(
  'of a last 2 that nobody goes out on, the prompt says "%s", and no tip has it played',
  (way, ...changes) => {
    const view = viewWith(...changes)
    expect(promptFor(view, LIVE).advice).toBe(`You can’t go out on a 2: ${way}`)
    expect(tipsFor(view, [])).toEqual([])
  },
)

test('no tip has face-up cards go with the hand, if they would all come back', () => {
  const keysWith = (faceDown) =>
    tipsFor(viewWith({ handIntoFaceUp: true }, { hand: ['2C'], faceUp: ['2D'], faceDown }), []).map(
      ({ key }) => key,
    )
  expect(keysWith(['4C'])).toContain('withHand')
  expect(keysWith([])).not.toContain('withHand')
})
