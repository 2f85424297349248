import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { dateOfDay, dayOf } from '@core/challenges/shared/calendar'
import { noonOn, sitDownTo } from '../../support/challenges'

const WEEK = Array.from({ length: 7 }, (_, day) => dateOfDay(dayOf('2027-01-03') + day))

function dealOn(date, seed) {
  const { tables, seats } = sitDownTo(noonOn(date), { seed }).party.state
  return { ...tables[0].match.record, levels: seats.map(({ level }) => level) }
}

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value

// People on different releases compare results, so these never change.
test('each date keeps its cards, rules, dealer and opponents', () => {
  const pinned = [...WEEK, '2028-02-29', '2040-12-31'].map((date) => {
    const { rules, players, levels, dealer, deck } = dealOn(date)
    const all = JSON.stringify({ rules, players, levels, dealer, deck }, sorted)
    const print = createHash('sha256').update(all).digest('hex').slice(0, 12)
    return [date, rules.name ?? rules.preset, ...deck.slice(0, 4), print].join(' ')
  })
  expect(pinned).toEqual([
    '2027-01-03 Backpacker 9C AH 2D 8S a880a53dfff6',
    '2027-01-04 classic KD 2S 2C AC ac4fec3b3e0c',
    '2027-01-05 four-down KH 3H AC 9S dcd9db9ca11d',
    '2027-01-06 Palace 5D 8S KH 9C 303d28d3430b',
    '2027-01-07 idiot 3C JD 8S QS b06d1e3060e1',
    '2027-01-08 Danish QS 6D JD 4S c1cdbd080991',
    '2027-01-09 Vändtia 9H 4S 9D KH 3eaeaf8ef5f1',
    '2028-02-29 four-down 7C 4S 7D 8H dfaebd9b46a8',
    '2040-12-31 classic TD 7H 8H 7S 0aac4ceea0ae',
  ])
})

test('a table’s own luck has no part in the deal', () => {
  expect(dealOn(WEEK[0], 1)).toEqual(dealOn(WEEK[0], 2))
})

test.each(WEEK)('nothing is a race on %s', (date) => {
  expect(dealOn(date).rules).toMatchObject({ quickDraw: false, cutIn: false })
})

test('the same play meets the same replies, however slowly it is made', async () => {
  const [quick, slow] = [1, 2].map((seed) => sitDownTo(noonOn('2027-01-04'), { seed }))
  for (let wait = 0; wait < 5; wait++) await slow.clock.next()
  for (const { ann, playUntil } of [quick, slow]) await playUntil([ann], (game) => game.step >= 30)
  expect(slow.party.state.tables[0].match.record).toEqual(quick.party.state.tables[0].match.record)
})

test.each([
  [{ type: 'toLobby' }, 'setGame'],
  [{ type: 'start' }, 'setGame'],
  [{ type: 'leave' }, 'setGame'],
  [{ type: 'takeBack' }, 'setGame'],
  [{ type: 'remove', player: 3 }, 'setGame'],
  [{ type: 'configure', settings: { hints: true } }, 'setGame'],
  [{ type: 'hint' }, 'noHints'],
  [{ type: 'configure', settings: { botSpeed: 'fast' } }, null],
  [{ type: 'join', name: 'Ann' }, null],
])('%j leaves the game as it is, and is answered with %s', (request, refusal) => {
  const { party, ann } = sitDownTo(noonOn('2027-01-04'))
  ann.play()
  const [{ match }] = party.state.tables
  expect(ann.ask(request)).toBe(refusal)
  expect(party.state.tables[0]?.match).toBe(match)
})
