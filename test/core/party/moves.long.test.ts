import { describe, expect, test } from 'vitest'
import { begin } from '@core/engine/match'
import { tableFormat } from '@core/library/saved-table'
import { deviceIdOf } from '@core/party/guest-list'
import { PRESET_IDS, presetRules } from '@core/rules/presets'
import { dealGame, findPosition, pick, randomMove, seededRandom, unwrap } from '../../support/games'
import { normalRequest, openTable, stagedTable } from '../../support/tables'

const rules = presetRules('tens-and-twos')

function tableAt(match, ports) {
  const opened = openTable({ state: stagedTable(match), ...ports })
  return { ...opened, guests: match.game.seats.map((_, seat) => opened.connect(`token-${seat}`)) }
}

describe('repeated and late moves', () => {
  const match = findPosition(rules, 2, (game) => game.step === 0 && game.turn.seat === 0)

  test('a repeat is accepted and changes nothing, even after a restart', async () => {
    const { party, guests, playUntil } = tableAt(match)
    const request = normalRequest(guests[0].view)
    guests[0].ask(request)
    await playUntil(guests, (game) => game.step >= 5)
    const restarted = tableAt(party.state.tables[0]?.match)
    const heard = restarted.guests[1].inbox.length
    expect(restarted.guests[0].ask(request)).toBeNull()
    expect([restarted.step(), restarted.guests[1].inbox.length]).toEqual([5, heard])
  })

  test('a move meant for another turn or game is refused, though it is legal now', async () => {
    const { guests, playUntil } = tableAt(match)
    const [ann, bob] = guests
    await playUntil(guests, (game) => game.turn.seat === 1)
    const request = normalRequest(bob.view)
    for (const stale of [{ step: 0 }, { step: 99 }, { game: 0 }]) {
      expect(bob.ask({ ...request, ...stale })).toBe('tooLate')
    }
    expect(ann.ask(request)).toBe('notYourTurn')
    expect(bob.ask(request)).toBeNull()
    expect(bob.ask({ ...request, move: { type: 'flip', index: 0 } })).toBe('tooLate')
  })

  test('a watcher cannot move', () => {
    const { guests, connect } = tableAt(match)
    expect(connect().ask(normalRequest(guests[0].view))).toBe('notSeated')
  })

  test('someone’s quick draw does not void a move, but a move ends the quick draw', () => {
    const chance = findPosition(rules, 2, (game) => game.quickDraw?.seat === 0 && game.pile.length === 1)
    const chosen = { type: 'move', game: 1, step: chance.game.step }
    const quickDraw = { ...chosen, move: { type: 'throwIn', cards: chance.game.quickDraw.cards.slice(0, 1) } }
    const pickUp = { ...chosen, move: { type: 'pickUp' } }
    const [ann, bob] = tableAt(chance).guests
    expect([ann.ask(quickDraw), bob.ask(pickUp)]).toEqual([null, null])
    const [cy, di] = tableAt(chance).guests
    expect([di.ask(pickUp), cy.ask(quickDraw)]).toEqual([null, 'tooLate'])
  })
})

describe('secrets', () => {
  test.each(['relaxed', 'normal', 'fast', 'instant'])(
    'a %s bot pauses as long whether or not a quick draw came',
    async (botSpeed) => {
      const pauses = []
      for (const came of [true, false]) {
        const isWanted = (game) =>
          game.step === 1 && game.turn.seat === 1 && game.turn.since === 1 && Boolean(game.quickDraw) === came
        const state = stagedTable(findPosition(rules, 2, isWanted), { bots: [1], settings: { botSpeed } })
        const { connect, clock, step } = openTable({ state })
        connect('token-0')
        while (step() === 1) await clock.next()
        pauses.push(clock.now())
      }
      expect(pauses[0]).toBe(pauses[1])
      expect(pauses[0]).toBe(botSpeed === 'instant' ? 0 : 2000)
    },
  )

  test.each(PRESET_IDS)('in %s, twin deals send the same until a swapped card is seen', (preset) => {
    let compared = 0
    for (let seed = 1; seed <= 12; seed++) {
      const random = seededRandom(seed)
      const match = dealGame(presetRules(preset), 3, random)
      // Seat 1's hand or the deck, swapped with one of seat 0's own face-down cards.
      const { deck } = match.record
      const swapped = [deck[0], seed % 2 ? match.game.seats[1].hand[0] : deck.at(-1)]
      const twinDeck = deck.map((card) =>
        swapped.includes(card) ? swapped[1 - swapped.indexOf(card)] : card,
      )
      const twins = [match, begin({ ...match.record, deck: twinDeck })].map((deal) => tableAt(deal))
      const onlookers = twins.map(({ guests, connect, seat }) => [guests[0], connect(), ...seat('Late')])

      const isHidden = ({ party }) => {
        const { deck, seats, turn, phase } = party.state.tables[0].match.game
        const unseen = [
          ...deck,
          ...seats.flatMap((seat) => seat.faceDown),
          ...seats[1].hand,
          ...seats[2].hand,
        ]
        return (
          phase !== 'over' &&
          turn?.seat === twins[0].party.state.tables[0].match.game.turn?.seat &&
          swapped.every((card) => unseen.includes(card))
        )
      }
      while (twins.every(isHidden)) {
        const told = onlookers.map((group) => group.map((guest) => JSON.stringify(guest.inbox.splice(0))))
        expect(told[0]).toEqual(told[1])
        expect(told[0].join()).not.toMatch(/token-[12]/)
        expect(told[0].slice(1).join()).not.toMatch(/token-0/)
        compared++
        const { seat, ...move } = randomMove(twins[0].party.state.tables[0].match.game, random)
        const request = { type: 'move', game: 1, step: twins[0].step(), move }
        if (twins.map(({ guests }) => guests[seat].ask(request)).some(Boolean)) break
        // Whether a chance card fits is public, and so ends the likeness.
        if (
          move.type === 'draw' &&
          twins.some(({ party }) =>
            swapped.some((card) => party.state.tables[0].match.history.at(-1)[0].cards.includes(card)),
          )
        )
          break
      }
    }
    expect(compared).toBeGreaterThan(100)
  })
})

describe('saving', () => {
  test('nobody is told of a move before it is saved', async () => {
    let saved
    const state = stagedTable(dealGame(rules, 3, seededRandom(1)), { bots: [1, 2] })
    const { connect, playUntil } = openTable({ state, save: (table) => Boolean((saved = table)) })
    const ahead = []
    const ann = connect('token-0', {
      onMessage: ({ table }) => table && ahead.push(table.game.step - saved.tables[0].match.game.step),
    })
    await playUntil([ann])
    expect(new Set(ahead)).toEqual(new Set([0]))
  })

  test('when a save fails everyone is told, and play goes on', () => {
    let works = false
    const [ann, bob] = openTable({ save: () => works }).seat('Ann', 'Bob')
    expect([ann.ask({ type: 'start' }), bob.view.unsaved]).toEqual([null, true])
    works = true
    ann.ask({ type: 'toLobby' })
    expect(bob.view.unsaved).toBe(false)
  })

  test.each([
    ['by itself', ({ clock }) => clock.advance(5000)],
    ['on closing', ({ party }) => party.close()],
  ])('a save that failed is tried again %s', async (_, later) => {
    let [works, saved] = [false, null]
    const opened = openTable({ save: (state) => works && Boolean((saved = state)) })
    const [ann] = opened.seat('Ann')
    works = true
    await later(opened)
    expect([saved, ann.view.unsaved]).toEqual([opened.party.state, false])
  })

  test.each(PRESET_IDS)('a %s table is the same when restored after every input', async (preset) => {
    const random = seededRandom(7)
    const format = tableFormat('serve')
    let state = openTable({ preset }).party.state
    const tokens = new Map()
    let finished = 0
    for (let seed = 1; finished < 2; seed++) {
      const { party, clock, connect } = openTable({ state, seed })
      const people = [...state.seats, ...state.waiting].filter((player) => player.device)
      const guests = [...people.map(({ device }) => connect(tokens.get(device))), connect()]
      tokens.set(deviceIdOf(guests.at(-1).token), guests.at(-1).token)
      const owner = guests.find((guest) => guest.view.you.owner)
      const able = guests.find((guest) => normalRequest(guest.view))
      const over = state.tables[0]?.match.game.phase === 'over'
      if (over) finished++

      if (people.length < 2 || random(40) === 0) guests.at(-1).ask({ type: 'join', name: 'Guest' })
      else if (random(60) === 0) pick(guests, random).ask({ type: 'leave' })
      else if (state.tables.length === 0 || over) owner.ask({ type: 'start' })
      else if (able) able.play()
      else await clock.next()

      const text = JSON.stringify({
        format: format.name,
        version: format.version,
        ...format.write({ state: party.state, port: 1 }),
      })
      state = unwrap(format.read(JSON.parse(text))).state
      expect(state).toEqual(party.state)
    }
  })
})
