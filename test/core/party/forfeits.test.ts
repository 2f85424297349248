import { describe, expect, test } from 'vitest'
import { cardCount } from '@core/engine/game'
import { forfeitsIn, MOST_OWN_FORFEITS, SHIPPED_FORFEITS, TRIGGERS } from '@core/party/shared/forfeits'
import { isPlaying } from '@core/party/state'
import { further } from '@renderer/locales/en/further'
import { partyOf } from '../../support/parties'
import { restarted } from '../../support/tables'

const withForfeits = (people, list = 'family', options = {}) =>
  partyOf(people, { settings: { forfeits: { list, triggers: options.triggers ?? [] } }, ...options })

function playOne(room) {
  room.owner.ask({ type: 'start' })
  room.finishRound()
  const { players, match } = room.party.state.tables[0]
  return players[match.game.places.at(-1)]
}
const guestWith = (room, id) => room.guests.find(({ view }) => view.you.id === id)
const latest = ({ owner }) => owner.view.forfeits.at(-1)

test('nobody draws one until the owner turns them on', () => {
  const room = partyOf(3)
  playOne(room)
  expect([room.owner.view.forfeits, room.owner.view.evening.forfeits]).toEqual([undefined, undefined])
  const settings = { forfeits: { list: 'pub', triggers: [] } }
  expect(room.guests[1].ask({ type: 'configure', settings })).toBe('ownerOnly')
})

test('the loser draws one, everyone is shown it, and a pass is tallied once', () => {
  const room = withForfeits(4)
  const watcher = room.connect()
  const loser = playOne(room)
  const { id } = latest(room)
  for (const { view } of [...room.guests, watcher])
    expect(view.forfeits).toMatchObject([
      { id, player: loser, cause: 'lost', list: 'family', status: 'drawn' },
    ])

  const pass = { type: 'settleForfeit', forfeit: id, pass: true }
  const other = room.guests.slice(1).find(({ view }) => view.you.id !== loser)
  expect([watcher, other].map((guest) => guest.ask(pass))).toEqual(['notYourForfeit', 'notYourForfeit'])
  const points = room.owner.view.evening.standings
  for (const again of [pass, pass, { ...pass, pass: false }])
    expect(guestWith(room, loser).ask(again)).toBeNull()
  expect(watcher.view.forfeits[0].status).toBe('passed')
  expect(watcher.view.evening).toMatchObject({
    standings: points,
    forfeits: [{ id: loser, drawn: 1, passed: 1 }],
  })
  expect(restarted(room.party).party.state.forfeits).toEqual(room.party.state.forfeits)
})

test('an open forfeit outlasts a quick rematch, and no more', () => {
  const room = withForfeits(3)
  playOne(room)
  const { id } = latest(room)
  room.owner.ask({ type: 'start' })
  expect(latest(room).id).toBe(id)
  room.finishRound()
  room.owner.ask({ type: 'start' })
  expect(room.owner.ask({ type: 'settleForfeit', forfeit: id, pass: true })).toBe('tooLate')
})

test('none comes up twice before its whole list has, and each has words', () => {
  const room = withForfeits(2, 'pub')
  const numbers = Array.from({ length: 2 * SHIPPED_FORFEITS }, () => (playOne(room), latest(room).number))
  for (const list of ['family', 'pub'])
    for (const half of [numbers.slice(0, SHIPPED_FORFEITS), numbers.slice(SHIPPED_FORFEITS)])
      expect(half.toSorted((a, b) => a - b).map(String)).toEqual(Object.keys(further.forfeits[list]))
  expect(room.owner.view.evening.forfeits.reduce((sum, { drawn }) => sum + drawn, 0)).toBe(numbers.length)
})

test('a bot that loses draws none', () => {
  const room = withForfeits(1, 'family', { bots: ['normal', 'normal'] })
  const losers = Array.from({ length: 8 }, () => playOne(room))
  const own = losers.filter((id) => id === room.owner.view.you.id).length
  expect(own).toBeLessThan(losers.length)
  expect(room.owner.view.evening.forfeits).toMatchObject([{ drawn: own }])
})

test('each trigger draws one exactly when it happens', async () => {
  const room = withForfeits(3, 'family', { triggers: TRIGGERS, preset: 'classic' })
  const [expected, drawn] = [[], new Map()]
  for (let games = 0; games < 12; games++) {
    room.owner.ask({ type: 'start' })
    let before = room.party.state.tables[0].match.game
    let hasPickedUp = false
    await room.playUntil((state) => {
      const { match, players } = state.tables[0]
      const { seat } = match.history.at(-1).find(({ type }) => type === 'pickedUp') ?? {}
      if (seat !== undefined && match.game !== before) {
        const [was, is] = [before, match.game].map(({ seats }) => seats[seat])
        const wasLastFlip = was.faceDown.length === 1 && cardCount(was) === 1
        const cause = wasLastFlip
          ? 'lastFlip'
          : is.hand.length - was.hand.length >= 15
            ? 'bigPickUp'
            : !hasPickedUp && 'firstPickUp'
        if (cause) expected.push([players[seat], cause])
        hasPickedUp = true
      }
      before = match.game
      for (const { id, player, cause } of state.forfeits) if (cause !== 'lost') drawn.set(id, [player, cause])
      return !isPlaying(state)
    })
  }
  expect([...drawn.values()]).toEqual(expected)
  expect(new Set(expected.map(([, cause]) => cause))).toEqual(new Set(TRIGGERS))
})

test('in a round, those still playing are not shown another table’s', () => {
  const room = withForfeits(8)
  room.split()
  room.owner.ask({ type: 'callTime', table: 1 })
  for (const { view } of room.guests) expect(view.forfeits?.length).toBe(view.round.own === 1 ? 1 : undefined)
  room.finishRound()
  for (const { view } of room.guests) expect(view.forfeits).toHaveLength(2)
})

describe('an own list', () => {
  test('is read as people paste it', () => {
    const pasted = '\uFEFF1. Sing\r\n\r\n- Dance \r• Sing\n\t2) 2 sips\u2028-5 push-ups\n*\n<b>Wash\tup</b>\n'
    expect(forfeitsIn(pasted)).toEqual(['Sing', 'Dance', '2 sips', '-5 push-ups', '<b>Wash up</b>'])
  })

  test('comes in parts, is drawn from, and is not sent to guests', () => {
    const room = withForfeits(2, 'own')
    room.owner.ask({ type: 'setForfeits', forfeits: ['Sing'] })
    room.owner.ask({ type: 'setForfeits', forfeits: ['Dance', 'Sing'], add: true })
    expect(room.guests.map(({ view }) => view.ownForfeits)).toEqual([2, undefined])
    expect([1, 2].map(() => (playOne(room), latest(room).text)).sort()).toEqual(['Dance', 'Sing'])
  })

  test('is refused past its limits, and the old one stands', () => {
    const { owner, party } = withForfeits(2, 'own')
    owner.ask({ type: 'setForfeits', forfeits: ['Sing'] })
    const many = Array.from({ length: MOST_OWN_FORFEITS }, (_, index) => `Count to ${index}`)
    expect(owner.ask({ type: 'setForfeits', forfeits: many, add: true })).toBe('tooManyForfeits')
    expect(owner.ask({ type: 'setForfeits', forfeits: ['x'.repeat(141)] })).toBe('forfeitTooLong')
    expect(party.state.ownForfeits).toEqual(['Sing'])
  })
})
