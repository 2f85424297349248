import { describe, expect, test } from 'vitest'
import { presetRules } from '@core/rules/presets'
import { findPosition } from '../../support/games'
import { GUEST_NAMES } from '../../support/parties'
import { positionWhere, TWO_DECK_PARTY } from '../../support/positions'
import { openTable, restarted, stagedTable } from '../../support/tables'

const names = (players) => players.map((player) => player.name)
const kinds = (guest) => guest.news.map((item) => item.kind)
const [START, LEAVE] = [{ type: 'start' }, { type: 'leave' }]
const ADD_BOT = { type: 'addBot', level: 'hard' }
const LOCK = { type: 'configure', settings: { locked: true } }
const join = (name) => ({ type: 'join', name })

describe('a deserted table', () => {
  test('is unlocked when its last person leaves', () => {
    const { seat, connect } = openTable()
    const [ann] = seat('Ann')
    for (const request of [LOCK, LEAVE]) ann.ask(request)
    expect(connect().ask(join('Bob'))).toBeNull()
  })
})

describe('guests who have vanished', () => {
  test('keep their seats until someone who is here needs one, and then wait first in line', async () => {
    const { seat, connect, clock } = openTable({ preset: 'idiot' })
    const [ann, bob, cy] = seat(...'ABCD')
    bob.drop()
    await clock.advance(600_000)
    expect(names(ann.view.seats)).toEqual([...'ABCD'])
    seat(...'EF')
    connect(bob.token)
    expect([names(ann.view.seats), names(ann.view.waiting)]).toEqual([[...'ACDE'], [...'BF']])
    cy.ask(LEAVE)
    expect(names(ann.view.seats)).toEqual([...'ADEB'])
  })

  test('give way at a party of forty, the first to go first, and are told so', async () => {
    const { seat, connect, clock } = openTable()
    const [ann, bob, cy] = seat(...GUEST_NAMES)
    cy.drop()
    await clock.advance(1000)
    bob.drop()
    const newcomer = connect()
    expect(newcomer.ask(join('K'))).toBe('tableFull')
    await clock.advance(60_000)
    expect(newcomer.ask(join('K'))).toBeNull()
    expect(names([...ann.view.seats, ...ann.view.waiting]).sort()).toEqual(
      [...GUEST_NAMES.filter((name) => name !== 'Cat'), 'K'].sort(),
    )
    expect(kinds(connect(cy.token))).toEqual(['crowdedOut'])
  })

  test('keep their cards while anyone plays on', async () => {
    const match = positionWhere(TWO_DECK_PARTY, 10, () => true)
    const { connect, seat, clock } = openTable({
      state: stagedTable(match, { settings: { standIns: false } }),
    })
    seat(...GUEST_NAMES.slice(10))
    connect('token-0')
    await clock.advance(600_000)
    expect(connect().ask(join('K'))).toBe('tableFull')
  })
})

describe('bots', () => {
  test('come back, as they were, when a guest has passed through or the rules have room again', () => {
    const { seat } = openTable()
    const [ann] = seat('Ann')
    for (let bots = 0; bots < 4; bots++) ann.ask(ADD_BOT)
    const before = ann.view.seats
    seat('Bob')[0].ask(LEAVE)
    expect(ann.view.seats).toEqual(before)
    for (const preset of ['idiot', 'classic']) ann.ask({ type: 'setRules', rules: presetRules(preset) })
    expect(ann.view.seats).toEqual(before)
  })

  test('do not step in for one that the owner removes', () => {
    const { seat } = openTable({ preset: 'idiot' })
    const [ann] = seat('Ann')
    for (let bots = 0; bots < 3; bots++) ann.ask(ADD_BOT)
    seat('Bob')
    ann.ask({ type: 'remove', player: 2 })
    ann.ask(START)
    expect(names(ann.view.seats)).toEqual(['Ann', 'Magpie', 'Bob'])
  })

  test('never share a name with a person', () => {
    const { seat } = openTable()
    const [ann] = seat('otter')
    ann.ask(ADD_BOT)
    seat('Magpie ')
    expect(names(ann.view.seats)).toEqual(['otter', 'Badger', 'Magpie'])
  })
})

describe('wins', () => {
  const firstOut = positionWhere('classic', 3, (view) => view.places[0] === 0 && view.phase === 'play')

  test('wait for someone who sits out or is removed, through a restart', () => {
    const state = stagedTable(firstOut)
    const { party, connect } = openTable({
      state: { ...state, tables: [], seats: state.seats.map((player) => ({ ...player, wins: 2 })) },
    })
    connect('token-1').ask(LEAVE)
    connect('token-0').ask({ type: 'remove', player: 3 })
    const again = restarted(party)
    for (const token of ['token-1', 'token-2']) again.connect(token, { isLocal: true }).ask(join('Back'))
    expect(again.party.state.seats.map(({ id, wins }) => [id, wins])).toEqual([
      [1, 2],
      [2, 2],
      [3, 2],
    ])
  })

  test('count once for someone who goes out first and leaves', async () => {
    const { connect, playUntil } = openTable({ state: stagedTable(firstOut, { bots: [2] }) })
    const [ann, bob] = [connect('token-0'), connect('token-1')]
    ann.ask(LEAVE)
    await playUntil([bob])
    expect(bob.view.seats[0]).toMatchObject({ wins: 1, cover: 'left', wasOut: true })
    ann.ask(join('Ann'))
    expect(ann.view.waiting).toMatchObject([{ wins: 1 }])
  })

  test('are not earned by the bot that plays for someone who has left', async () => {
    const aboutToWin = positionWhere(
      'idiot',
      2,
      ({ own, seats }) => own.offer.play.length === 1 && own.hand.length === 1 && seats[0].faceDown === 0,
    )
    const { connect, playUntil } = openTable({ state: stagedTable(aboutToWin) })
    const [ann, bob] = [connect('token-0'), connect('token-1')]
    ann.ask(LEAVE)
    await playUntil([bob])
    ann.ask(join('Ann'))
    expect(bob.view).toMatchObject({
      game: { places: [0, 1] },
      walkedOut: [0],
      seats: [{ wins: 0, wasOut: false }, { wins: 1 }],
      waiting: [{ wins: 0 }],
    })
  })

  test('the one person in a game, once out, may have the bots finish it at once', () => {
    const PLAY_OUT = { type: 'playOut' }
    const at = (match, bots) => openTable({ state: stagedTable(match, { bots }) }).connect('token-0')
    const stillIn = findPosition(presetRules('classic'), 3, (game) => game.turn)
    expect([at(firstOut, [2]).ask(PLAY_OUT), at(stillIn, [1, 2]).ask(PLAY_OUT)]).toEqual([
      'gameInProgress',
      'gameInProgress',
    ])

    const ann = at(firstOut, [1, 2])
    expect(ann.ask(PLAY_OUT)).toBeNull()
    expect(ann.view).toMatchObject({
      game: { phase: 'over' },
      seats: [{ wins: 1 }, { wins: 0 }, { wins: 0 }],
    })
    expect(ann.inbox.at(-1).steps).toHaveLength(ann.view.record.moves.length - firstOut.game.step)
  })
})

describe('news', () => {
  const match = findPosition(presetRules('tens-and-twos'), 3, (game) => game.turn.seat === 1)

  test('reaches those who are there at once, and those who are away on their return', async () => {
    const { party, connect, clock } = openTable({
      state: stagedTable(match, { settings: { turnSeconds: 5 } }),
    })
    const [ann, watcher] = [connect('token-0'), connect()]
    await clock.advance(5000)
    for (const request of [{ type: 'remove', player: 3 }, { type: 'toLobby' }, LEAVE]) ann.ask(request)
    const told = [
      { kind: 'timedOut', player: 2, game: 1 },
      { kind: 'abandoned', game: 1 },
      { kind: 'newOwner', player: 2 },
    ]
    expect(watcher.news).toMatchObject(told)

    const again = restarted(party)
    expect(again.connect('token-1').news).toMatchObject(told)
    expect(kinds(again.connect('token-2', { isLocal: true }))).toEqual(['removed'])
    const newcomer = again.connect()
    newcomer.ask(join('Di'))
    expect(again.connect(newcomer.token).news).toEqual([])
  })

  test('clearing a finished game away is none', async () => {
    const { connect, playUntil } = openTable({ state: stagedTable(match, { bots: [1, 2] }) })
    const ann = connect('token-0')
    await playUntil([ann])
    ann.ask({ type: 'toLobby' })
    expect(ann.news).toEqual([])
  })
})
