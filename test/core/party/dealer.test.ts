import { describe, expect, test } from 'vitest'
import { replay } from '@core/engine/match'
import { FACE_RANKS } from '@core/rules/cards'
import { presetRules } from '@core/rules/presets'
import { dealGame, seededRandom, unwrap } from '../../support/games'
import { partyOf } from '../../support/parties'
import { positionWhere } from '../../support/positions'
import { openTable, restarted, stagedTable } from '../../support/tables'

const START = { type: 'start' }
const LOSER_DEALS = { ...presetRules('classic'), nextDealer: 'loser' }

const dealerAt = ({ players, match }) => players[match.game.dealer]
const loserAt = ({ players, match }) => players[match.game.places.at(-1)]

function roomWith(people, rules) {
  const room = partyOf(people, { preset: 'classic' })
  expect(room.owner.ask({ type: 'setRules', rules })).toBeNull()
  return room
}

const FINISHED = Object.fromEntries(
  ['lastLeft', 'firstOut'].map((ending) => [
    ending,
    positionWhere(
      { ...LOSER_DEALS, ending },
      4,
      ({ phase, places }) => phase === 'over' && places.at(-1) === 2,
    ),
  ]),
)

/** Four people after a game that seat 2 lost. Seat 1 is next in line to deal. */
function afterGame(changes = {}) {
  const { record } = FINISHED[changes.ending ?? 'lastLeft']
  const match = unwrap(replay({ ...record, rules: { ...record.rules, ...changes } }))
  const { party, connect } = openTable({ state: { ...stagedTable(match), nextDealer: 1 } })
  const guests = [0, 1, 2, 3].map((seat) => connect(`token-${seat}`))
  function dealNext() {
    expect(guests[0].ask(START)).toBeNull()
    return party.state.tables[0]
  }
  return { party, guests, owner: guests[0], loser: loserAt(party.state.tables[0]), dealNext }
}

describe('the next deal', () => {
  test.each(['lastLeft', 'firstOut'])('goes to whoever came last, under %s', (ending) => {
    const { loser, dealNext } = afterGame({ ending })
    expect(dealerAt(dealNext())).toBe(loser)
  })

  test('follows the loser through the lobby, new rules, new seats and a restart', () => {
    const { party, owner, loser } = afterGame()
    owner.ask({ type: 'setRules', rules: presetRules('classic') })
    owner.ask({ type: 'reseat', order: [4, 1, 2, 3] })
    const again = restarted(party)
    again.connect('token-0').ask({ ...START, withAway: true })
    expect(dealerAt(again.party.state.tables[0])).toBe(loser)
  })

  test('goes by the rules of the finished game', () => {
    const { owner, dealNext } = afterGame({ nextDealer: 'rotate' })
    owner.ask({ type: 'setRules', rules: LOSER_DEALS })
    expect(dealNext().match.game.dealer).toBe(1)
  })

  test('moves on as usual if the loser has left', () => {
    const { guests, dealNext } = afterGame()
    guests[2].ask({ type: 'leave' })
    expect(dealNext().match.game.dealer).toBe(1)
  })

  test('moves on as usual after an abandoned game', () => {
    const { owner, dealNext } = afterGame()
    dealNext()
    owner.ask({ type: 'toLobby' })
    expect(dealNext().match.game.dealer).toBe(3)
  })

  test('goes to a loser at each table of a round that has one', () => {
    const room = roomWith(14, LOSER_DEALS)
    room.split()
    for (let round = 0; round < 3; round++) {
      room.finishRound()
      const losers = room.party.state.tables.map(loserAt)
      room.split()
      const withLoser = room.party.state.tables.filter(({ players }) =>
        players.some((id) => losers.includes(id)),
      )
      expect(withLoser).not.toHaveLength(0)
      for (const table of withLoser) expect(losers).toContain(dealerAt(table))
    }
  })
})

describe('rules with many ranks that nobody goes out on', () => {
  const barring = (ranks) => ({ ...presetRules('classic'), notLast: FACE_RANKS.slice(0, ranks) })

  test.each([
    [3, 6, null],
    [3, 7, 'tooManyNotLast'],
    [14, 7, 'tooManyNotLast'],
  ])('a deal to %i people with %i of them gives %s', (people, ranks, refusal) => {
    expect(roomWith(people, barring(ranks)).owner.ask({ ...START, split: people > 5 })).toBe(refusal)
  })

  test('still open in a saved game', () => {
    const match = dealGame(barring(13), 2, seededRandom(1))
    const { party } = restarted(openTable({ state: stagedTable(match) }).party)
    expect(party.state.tables[0].match.record).toEqual(match.record)
  })
})
