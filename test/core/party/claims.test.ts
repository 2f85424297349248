import { describe, expect, test } from 'vitest'
import { SAME_DEVICE_MS } from '@core/party/presence'
import { presetRules } from '@core/rules/presets'
import { findPosition } from '../../support/games'
import { openTable, restarted, stagedTable } from '../../support/tables'

const dealt = (players) => findPosition(presetRules('tens-and-twos'), players, (game) => game.turn.seat === 0)
const midGame = (players, staging) =>
  openTable({ state: stagedTable(dealt(players), { settings: { standIns: false }, ...staging }) })
const claim = (player, name) => ({ type: 'claim', player, name })
const approve = (judge, id = judge.view.you.claims[0].id) =>
  judge.ask({ type: 'settleClaim', claim: id, approve: true })
const hasSeenCards = ({ inbox }) => inbox.some(({ table }) => table?.game?.own)

/** Ann owns the table, Bob has just gone, and Cy is there too. */
function withBobAway(staging) {
  const opened = midGame(3, staging)
  const [ann, bob, cy] = [0, 1, 2].map((seat) => opened.connect(`token-${seat}`))
  bob.drop()
  return { ...opened, ann, bob, cy }
}

describe('another device', () => {
  test('gets the name and the score once the owner approves, and cards only at the next deal', async () => {
    const { connect, ann, cy, playUntil } = withBobAway()
    const tablet = connect()
    tablet.ask(claim(2, 'Bob'))
    const asker = { name: 'Bob', address: tablet.address }
    expect([ann, cy].map(({ view }) => view.you.claims)).toMatchObject([
      [{ player: 2, asker, gives: 'place' }],
      [],
    ])
    expect([approve(cy, ann.view.you.claims[0].id), approve(ann)]).toEqual(['ownerOnly', null])
    expect(cy.news).toMatchObject([{ kind: 'seatGiven', player: 2, to: asker, withCards: false }])
    expect(tablet.view).toMatchObject({ you: { id: 2 }, seats: [{}, { away: false, cover: 'standIn' }, {}] })

    const move = { type: 'move', game: 1, step: 0, move: { type: 'draw' } }
    ann.ask({ type: 'configure', settings: { hints: true } })
    expect([
      tablet.ask({ type: 'join', name: 'Bob' }),
      tablet.ask(move),
      tablet.ask({ type: 'hint' }),
    ]).toEqual([null, 'notSeated', 'notSeated'])
    await playUntil([ann, cy])
    expect(hasSeenCards(tablet)).toBe(false)
    expect(tablet.view.evening.standings.map(({ id }) => id).sort()).toEqual([1, 2, 3])
    ann.ask({ type: 'start' })
    expect(tablet.view.game.own.seat).toBe(1)
  })

  test('that asks for the owner’s place is answered by the other players, and does not get the table', async () => {
    const { connect, clock } = midGame(3)
    const [bob, cy, tablet, watcher] = [connect('token-1'), connect('token-2'), connect(), connect()]
    tablet.ask(claim(1))
    expect([bob, cy, tablet, watcher].map(({ view }) => view.you.claims.length)).toEqual([1, 1, 0, 0])
    approve(cy)
    expect([tablet.view.you, bob.view.you.owner]).toMatchObject([{ id: 1, owner: false }, false])
    await clock.advance(60_000)
    expect([tablet.view.you.owner, bob.view.you.owner]).toEqual([false, true])
  })

  test('gets nothing on its own word, however long a lone player has been away', async () => {
    const { connect, clock, party } = midGame(3, { bots: [1, 2] })
    connect('token-0').drop()
    const stranger = connect()
    stranger.ask(claim(1))
    await clock.advance(3_600_000)
    expect([approve(stranger, party.state.claims[0].id), stranger.view.you.id]).toEqual(['ownClaim', null])
  })

  test('is not approved from its own address, as by a rival’s first window', () => {
    const { connect, party, ann, cy } = withBobAway()
    const window = connect(null, { address: ann.address })
    window.ask(claim(2))
    expect([ann.view.you.claims, approve(ann, party.state.claims[0].id)]).toEqual([[], 'ownClaim'])
    approve(cy)
    expect([window.view.you.id, hasSeenCards(window)]).toEqual([2, false])
  })

  test('is not approved by the rival who has left a duel to ask', () => {
    const { connect, party } = midGame(2)
    connect('token-1').drop()
    const ann = connect('token-0')
    for (const request of [{ type: 'leave' }, claim(2)]) ann.ask(request)
    expect([approve(ann, party.state.claims[0].id), ann.view.you.id]).toEqual(['ownClaim', null])
  })

  test('is not approved by a stranger who has sat down while everyone was away', async () => {
    const { connect, seat, clock, party } = midGame(3)
    const [stranger] = seat('Mallory')
    await clock.advance(60_000)
    connect().ask(claim(1))
    expect([stranger.view.you, approve(stranger, party.state.claims[0].id)]).toMatchObject([
      { owner: false, claims: [] },
      'ownerOnly',
    ])
  })

  test('cannot give up cards that it was not dealt', () => {
    const { connect, ann } = withBobAway()
    const tablet = connect()
    tablet.ask(claim(2))
    approve(ann)
    tablet.ask({ type: 'leave' })
    expect([tablet.view.you.id, connect('token-1').view.game.own.seat]).toEqual([null, 1])
  })
})

describe('a new browser on the same device', () => {
  test('gets the cards too, once approved', () => {
    const { connect, ann, bob, cy } = withBobAway()
    const browser = connect(null, { address: bob.address })
    browser.ask(claim(2))
    expect([ann.view.you.claims[0].gives, hasSeenCards(browser)]).toEqual(['cards', false])
    approve(ann)
    expect(browser.view.game.own).toEqual(bob.view.game.own)
    expect(cy.news).toMatchObject([{ kind: 'seatGiven', withCards: true }])
  })

  test.each([[[]], [[{ type: 'join', name: 'Ann' }]]])(
    'gets them at once, with the table, if nobody else is there (after %j)',
    (first) => {
      const { connect } = midGame(3, { bots: [1, 2] })
      const ann = connect('token-0')
      ann.drop()
      const browser = connect(null, { address: ann.address })
      for (const request of [...first, claim(1)]) browser.ask(request)
      expect(browser.view).toMatchObject({
        waiting: [],
        you: { id: 1, owner: true },
        game: { own: { seat: 0 } },
      })
    },
  )

  test.each([
    ['ten minutes on', true, ({ clock }) => clock.advance(SAME_DEVICE_MS)],
    ['any later', false, ({ clock }) => clock.advance(SAME_DEVICE_MS + 1)],
    ['once the host has changed network', false, ({ party }) => party.setAddresses(['http://10.9.9.9:1'])],
    [
      'once another player has used the address',
      false,
      ({ connect, bob }) => connect('token-2', { address: bob.address }).drop(),
    ],
    [
      'once someone has joined and left from it',
      false,
      ({ connect, bob }) =>
        [{ type: 'join', name: 'Di' }, { type: 'leave' }].map(connect(null, { address: bob.address }).ask),
    ],
  ])('is believed %s: %s', async (_, isBelieved, meanwhile) => {
    const opened = withBobAway()
    await meanwhile(opened)
    const browser = opened.connect(null, { address: opened.bob.address })
    browser.ask(claim(2))
    approve(opened.ann)
    expect([browser.view.you.id, hasSeenCards(browser)]).toEqual([2, isBelieved])
  })

  test('is not believed after a restart', () => {
    const { party, bob } = withBobAway()
    const { connect } = restarted(party)
    const [ann, browser] = [connect('token-0'), connect(null, { address: bob.address })]
    browser.ask(claim(2))
    approve(ann)
    expect([browser.view.you.id, hasSeenCards(browser)]).toEqual([2, false])
  })

  test('gets no cards that the device before it did not have', () => {
    const { connect, ann } = withBobAway()
    const browsers = [0, 1].map(() => {
      const browser = connect(null, { address: '10.0.0.66' })
      browser.ask(claim(2))
      approve(ann)
      browser.drop()
      return browser
    })
    expect(browsers.map((browser) => [browser.view.you.id, hasSeenCards(browser)])).toEqual([
      [2, false],
      [2, false],
    ])
  })
})

describe('the first token', () => {
  function displaced() {
    const opened = withBobAway()
    const tablet = opened.connect()
    tablet.ask(claim(2, 'Mallory'))
    approve(opened.ann)
    return { ...opened, tablet }
  }

  test.each([{ type: 'join', name: '' }, claim(2)])(
    'takes its place and cards back with %j, which ends the other’s token',
    (tap) => {
      const { connect, tablet, ann } = displaced()
      ann.ask({ type: 'configure', settings: { locked: true } })
      const bob = connect('token-1', { code: null })
      expect([bob.view.you, bob.news]).toMatchObject([
        { id: null, ownPlace: 2 },
        [{ kind: 'seatTaken', by: { name: 'Mallory' } }],
      ])
      expect(bob.ask(tap)).toBeNull()
      expect(bob.view).toMatchObject({
        you: { id: 2 },
        game: { own: { seat: 1 } },
        seats: [{}, { cover: null }, {}],
      })
      expect([ann.news.at(-1).kind, tablet.news.at(-1).kind, tablet.closed]).toEqual([
        'seatReturned',
        'seatTaken',
        true,
      ])
      expect(connect(tablet.token, { code: null }).denial).toEqual({ reason: 'needsCode' })
    },
  )

  test('needs no tap if the other device is away and has no cards', () => {
    const { party } = displaced()
    expect(restarted(party).connect('token-1').view.game.own.seat).toBe(1)
  })

  test('does not get cards that were dealt to the other device', () => {
    const { connect, tablet, ann } = displaced()
    for (const type of ['toLobby', 'start']) ann.ask({ type })
    tablet.drop()
    const bob = connect('token-1')
    expect(bob.view.you.id).toBeNull()
    bob.ask(claim(2))
    expect([bob.view.you.id, hasSeenCards(bob)]).toEqual([2, false])
  })

  test('is not locked out by the other device’s leaving', () => {
    const { connect, tablet, ann } = displaced()
    for (const request of [{ type: 'toLobby' }, { type: 'configure', settings: { locked: true } }])
      ann.ask(request)
    tablet.ask({ type: 'leave' })
    const bob = connect('token-1')
    expect([bob.ask({ type: 'join', name: 'Bob' }), bob.view.you.id]).toEqual([null, 2])
  })
})

test('in the app only the host’s window answers, and its own seat cannot be claimed', async () => {
  const { connect, clock } = midGame(3, { kind: 'hosted' })
  const [bob, phone] = [connect('token-1'), connect()]
  expect(phone.ask(claim(1))).toBe('seatInUse')
  phone.ask(claim(3))
  await clock.advance(600_000)
  expect([bob, phone, connect('token-0')].map(({ view }) => view.you.claims.length)).toEqual([0, 0, 1])
})

test('a claim outlives a restart, and is shown only while its asker is there', () => {
  const { party, connect } = midGame(2)
  const phone = connect()
  phone.ask(claim(2))
  const again = restarted(party)
  const ann = again.connect('token-0')
  expect(ann.view.you.claims).toEqual([])
  const back = again.connect(phone.token)
  expect([back.view.you.claiming, approve(ann), back.view.you.id]).toEqual([2, null, 2])
})

test('someone who has joined anew and asks for their old seat is never dealt two, and cannot pass for another', () => {
  const { seat } = openTable()
  const [ann, old, , bob] = seat('Ann', 'Bob', 'Cy', 'Robert')
  old.drop()
  expect(bob.ask(claim(2, 'Bob'))).toBeNull()
  ann.ask({ type: 'start' })
  expect(ann.view).toMatchObject({
    seats: [{ id: 1 }, { id: 2 }, { id: 3 }],
    waiting: [{ id: 4, asking: true }],
    you: { claims: [{ asker: { name: 'Robert' } }] },
  })
  approve(ann)
  expect(bob.view).toMatchObject({ waiting: [], you: { id: 2 } })
})

test('a person keeps one id through leaving in a game and joining again', async () => {
  const { connect, playUntil } = midGame(2)
  const [ann, bob] = [connect('token-0'), connect('token-1')]
  for (const request of [{ type: 'leave' }, { type: 'join', name: 'Bob' }]) bob.ask(request)
  expect(bob.view).toMatchObject({
    you: { id: 2 },
    waiting: [{ id: 2 }],
    seats: [{ id: 1 }, { id: 3, cover: 'left' }],
    game: { own: null },
  })
  await playUntil([ann])
  expect(ann.view.evening.standings.map(({ id }) => id)).toEqual([1, 2])
})
