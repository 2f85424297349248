import { describe, expect, test } from 'vitest'
import { emptyParty } from '@core/party/state'
import { presetRules } from '@core/rules/presets'
import { GUEST_NAMES } from '../../support/parties'
import { openTable, withOwnerToken } from '../../support/tables'

const names = (players) => players.map((player) => player.name)
const START = { type: 'start' }
const ADD_BOT = { type: 'addBot', level: 'easy' }

describe('sitting down', () => {
  test.each([
    ['  ', 'nameMissing'],
    ['\u200b', 'nameMissing'],
    ['\u2800\u2800', 'nameMissing'],
    ['\u0301', 'nameMissing'],
    ['\u202e', 'nameMissing'],
    ['x'.repeat(41), 'nameTooLong'],
    ['a\nb', 'nameNotText'],
    ['🂡'.repeat(40), null],
    ['<b>Åse</b>', null],
  ])('the name %j gives %s', (name, refusal) => {
    const guest = openTable().connect()
    expect(guest.ask({ type: 'join', name })).toBe(refusal)
    expect(names(guest.view.seats)).toEqual(refusal ? [] : [name])
  })

  test('a name cannot turn the text around it backwards', () => {
    const [ann] = openTable().seat('\u2069\u202eAnn')
    expect(names(ann.view.seats)).toEqual(['Ann'])
  })

  test('joining twice takes one seat, and one player cannot start', () => {
    const [ann] = openTable().seat(' Ann ')
    expect(ann.ask({ type: 'join', name: 'Again' })).toBeNull()
    expect(names(ann.view.seats)).toEqual(['Ann'])
    expect(ann.ask(START)).toBe('tooFewPlayers')
  })

  test('bots make way for people, and forty people fill a party without the next disturbing them', () => {
    const { seat, connect } = openTable({ preset: 'idiot' })
    const [ann] = seat('Ann')
    expect([1, 2, 3, 4].map(() => ann.ask(ADD_BOT))).toEqual([null, null, null, 'tableFull'])
    seat('Bob')
    expect(names(ann.view.seats)).toEqual(['Ann', 'Otter', 'Magpie', 'Bob'])
    seat(...GUEST_NAMES.slice(2))
    const heard = ann.inbox.length
    expect(connect().ask({ type: 'join', name: 'Ed' })).toBe('tableFull')
    expect(ann.inbox).toHaveLength(heard)
  })

  test('five at Four Down play with three table cards, and four with four again', () => {
    const [ann, bob] = openTable({ preset: 'four-down' }).seat('Ann', 'Bob', 'Cy', 'Di', 'Ed')
    expect(ann.ask({ type: 'setRules', rules: presetRules('idiot') })).toBe('tooManyPeople')
    ann.ask(START)
    expect(ann.view.game.rules.tableCards).toBe(3)
    ann.ask({ type: 'toLobby' })
    bob.ask({ type: 'leave' })
    ann.ask(START)
    expect(ann.view.game.rules.tableCards).toBe(4)
  })

  test('a locked table seats nobody new, but takes watchers and its own people back', () => {
    const { seat, connect } = openTable()
    const [ann, bob] = seat('Ann', 'Bob')
    ann.ask({ type: 'configure', settings: { locked: true } })
    bob.drop()
    expect(connect().ask({ type: 'join', name: 'Cy' })).toBe('tableLocked')
    expect(connect(bob.token).view.you.id).toBe(2)
  })
})

describe('from game to game', () => {
  test('a latecomer watches, and is dealt into the next game', async () => {
    const { seat, playUntil } = openTable()
    const [ann, bob] = seat('Ann', 'Bob')
    ann.ask(START)
    const [cy] = seat('Cy')
    expect(names(ann.view.waiting)).toEqual(['Cy'])
    expect(cy.view.game.own).toBeNull()
    await playUntil([ann, bob])
    ann.ask(START)
    expect(cy.view.game).toMatchObject({ step: 0, pile: [], burned: 0, own: { seat: 2 } })
  })

  test('rematches pass the deal on and keep the score', async () => {
    const { seat, playUntil } = openTable({ preset: 'classic' })
    const guests = seat('Ann', 'Bob')
    const [ann] = guests
    ann.ask(ADD_BOT)
    const wins = [0, 0, 0]
    for (const dealer of [0, 1, 2, 0]) {
      ann.ask(START)
      expect(ann.view.game.dealer).toBe(dealer)
      await playUntil(guests)
      wins[ann.view.game.places[0]]++
      expect(ann.view.seats.map((player) => player.wins)).toEqual(wins)
    }
  })

  test('the lobby waits for a game to end, and abandoning it scores nothing', () => {
    const [ann] = openTable().seat('Ann')
    ann.ask(ADD_BOT)
    ann.ask(START)
    const rules = { type: 'setRules', rules: presetRules('idiot') }
    const level = { type: 'setLevel', player: 2, level: 'normal' }
    for (const request of [START, ADD_BOT, rules, level, { type: 'remove', player: 2 }]) {
      expect(ann.ask(request)).toBe('gameInProgress')
    }
    expect([{ type: 'toLobby' }, level].map(ann.ask)).toEqual([null, null])
    expect(ann.view).toMatchObject({ game: null, seats: [{ wins: 0 }, { wins: 0, level: 'normal' }] })
  })

  test.each(['leave', 'remove'])('after %s a bot plays the cards out, and the seat is gone', async (type) => {
    const { seat, connect, playUntil } = openTable()
    const [ann, bob] = seat('Ann', 'Bob')
    ann.ask(START)
    expect((type === 'leave' ? bob : ann).ask({ type, player: 2 })).toBeNull()
    expect(ann.view.seats[1]).toMatchObject({ name: 'Bob', cover: 'left' })
    expect(type === 'leave' ? bob.view.game.own : bob.ask({ type: 'hint' })).toBe(
      type === 'leave' ? null : 'helloFirst',
    )
    bob.drop()
    const back = connect(bob.token, { isLocal: true })
    expect([back.view.you.id, back.view.game.own]).toEqual([null, null])
    expect(back.ask({ type: 'claim', player: 2 })).toBe('noSuchPlayer')
    await playUntil([ann])
    ann.ask({ type: 'toLobby' })
    expect(names(ann.view.seats)).toEqual(['Ann'])
  })

  test('the game goes when its last person does', () => {
    const [ann] = openTable().seat('Ann')
    for (const request of [ADD_BOT, START, { type: 'leave' }]) ann.ask(request)
    expect(ann.view).toMatchObject({ game: null, seats: [{ name: 'Otter' }], you: { owner: false } })
  })
})

describe('the owner', () => {
  test.each([
    START,
    ADD_BOT,
    { type: 'toLobby' },
    { type: 'setRules', rules: presetRules('idiot') },
    { type: 'configure', settings: { locked: true } },
    { type: 'setLevel', player: 1, level: 'easy' },
    { type: 'remove', player: 1 },
    { type: 'handToBot', player: 1 },
    { type: 'settleClaim', claim: 1, approve: true },
  ])('alone may $type', (request) => {
    const { party, seat, connect } = openTable()
    const watcher = connect()
    const [, bob] = seat('Ann', 'Bob')
    const before = party.state
    expect([watcher.ask(request), bob.ask(request)]).toEqual(['ownerOnly', 'ownerOnly'])
    expect(party.state).toBe(before)
  })

  test('under serve is the first seated, until they leave or stay away a minute', async () => {
    const { seat, connect, clock } = openTable()
    const [ann, bob, cy] = seat('Ann', 'Bob', 'Cy')
    ann.drop()
    await clock.advance(59_999)
    expect(bob.view.you.owner).toBe(false)
    await clock.advance(1)
    expect(bob.view.you.owner).toBe(true)
    bob.ask({ type: 'leave' })
    expect(cy.view.you.owner).toBe(true)
    expect(connect(ann.token).view.you).toMatchObject({ id: 1, owner: false })
  })

  test('keeps the table after an outage, though another is back first', async () => {
    const { seat, connect, clock } = openTable()
    const [ann, bob] = seat('Ann', 'Bob')
    ann.drop()
    bob.drop()
    await clock.advance(600_000)
    connect(bob.token)
    await clock.advance(5000)
    expect(connect(ann.token).view.you.owner).toBe(true)
  })

  test('in the app is the host window for good', async () => {
    const state = withOwnerToken(emptyParty('test', 'hosted', 'Kitchen'), 'window')
    const { seat, connect, clock } = openTable({ state })
    const [bob] = seat('Bob')
    await clock.advance(600_000)
    expect([bob.view.you.owner, connect('window').view.you.owner]).toEqual([false, true])
  })
})
