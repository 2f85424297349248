import { expect, test } from 'vitest'
import { localTime } from '@core/challenges/shared/calendar'
import { streakAt, streakWhileWaiting } from '@core/challenges/shared/streak'

const ZONES = { LA: '-08:00', London: '+00:00', Summer: '+01:00', Delhi: '+05:30', Sydney: '+11:00' }

/** A day of January 2027, an hour and a place. */
function time(when) {
  const [day, hour, place = 'London'] = when.split(' ')
  return `2027-01-${day.padStart(2, '0')}T${hour.padStart(2, '0')}:00:00${ZONES[place]}`
}

test.each([
  ['nothing played', [], '5 12', 0, 0],
  ['three dates', ['1 12', '2 12', '3 12'], '3 13', 3, 3],
  ['today still to play', ['1 12', '2 12'], '3 23', 2, 2],
  ['a date missed', ['1 12', '2 23'], '4 0', 0, 2],
  ['begun again', ['1 12', '2 12', '4 12'], '4 13', 1, 2],
  ['47 hours between two dates', ['1 0', '2 23'], '2 23', 2, 2],
  ['the clocks going forward', ['1 12', '2 12 Summer'], '3 23 Summer', 2, 2],
  ['flying east over a date, not yet played', ['1 9 LA', '2 9 LA'], '4 9 Sydney', 2, 2],
  ['flying east over a date', ['1 9 LA', '2 9 LA', '4 9 Sydney', '5 9 Sydney'], '6 9 Sydney', 4, 4],
  [
    'flying east, and missing a date in both places',
    ['1 9 LA', '2 9 LA', '4 22 Sydney'],
    '4 23 Sydney',
    1,
    2,
  ],
  ['flying west into yesterday', ['2 9 Sydney', '3 9 Sydney'], '2 20 LA', 2, 2],
  ['flying west, and playing late', ['2 9 Sydney', '3 9 Sydney', '4 23 LA'], '5 23 LA', 3, 3],
  ['flying west, and playing the date before', ['3 1 Delhi', '2 20 LA', '4 9 LA'], '4 9 LA', 3, 3],
  ['a clock set back', ['20 12', '21 12', '22 12'], '2 12', 3, 3],
  ['a deal played on a clock set back', ['20 12', '21 12', '2 12'], '22 12', 2, 2],
  ['a deal played on a clock set forward', ['1 12', '2 12', '30 12', '3 12'], '3 13', 3, 3],
  ['such a deal, once the streak is over', ['1 12', '30 12', '2 12'], '9 12', 0, 2],
])('%s', (_, match, now, current, best) => {
  const daily = match.map((when) => ({ dealtAt: time(when) }))
  expect(streakAt(time(now), daily)).toEqual({ current, best })
})

test('giving up ends a streak at once', () => {
  const daily = [{ dealtAt: time('1 12') }, { dealtAt: time('2 12'), gaveUp: true }]
  expect(streakAt(time('2 13'), daily)).toEqual({ current: 0, best: 1 })
  expect(streakAt(time('3 13'), [...daily, { dealtAt: time('3 12') }])).toEqual({ current: 1, best: 1 })
})

test('giving up ends a streak after a flight east, too', () => {
  const skipping = [{ dealtAt: time('2 9 LA') }, { dealtAt: time('4 9 Sydney'), gaveUp: true }]
  expect(streakAt(time('4 10 Sydney'), skipping)).toEqual({ current: 0, best: 1 })
  // The third try is still on the 2nd in London.
  const daily = [
    { dealtAt: time('1 1') },
    { dealtAt: time('2 20 Sydney'), gaveUp: true },
    { dealtAt: time('3 9 Sydney') },
  ]
  expect(streakAt(time('3 10 Sydney'), daily)).toEqual({ current: 1, best: 1 })
})

test.each([
  ['3 23', 2],
  ['4 9', 2],
  ['5 9', 0],
])('with the game of the 3rd still waiting, at %s the streak is %i', (now, current) => {
  const daily = [{ dealtAt: time('1 12') }, { dealtAt: time('2 12') }]
  expect(streakWhileWaiting(time(now), daily, time('3 23'))).toEqual({ current, best: 2 })
})

test.each([
  [480, '2026-12-31T18:30:00-08:00'],
  [0, '2027-01-01T02:30:00+00:00'],
  [-345, '2027-01-01T08:15:00+05:45'],
])('a clock %i minutes behind UTC shows %s', (behind, shown) => {
  const now = Object.assign(new Date('2027-01-01T02:30:00Z'), { getTimezoneOffset: () => behind })
  expect(localTime(now)).toBe(shown)
})
