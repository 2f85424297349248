import { describe, expect, test } from 'vitest'
import { GUESSING, RATE_LIMITS } from '@core/party/door'
import { DESERTED_MS } from '@core/party/ownership'
import { REFUSED_MS } from '@core/party/removal'
import { randomCode } from '@core/party/shared/entry'
import { presetRules } from '@core/rules/presets'
import { findPosition, seededRandom } from '../../support/games'
import { GUEST_NAMES } from '../../support/parties'
import { CODE, openTable, restarted, stagedTable } from '../../support/tables'

const match = findPosition(presetRules('tens-and-twos'), 3, (game) => game.turn.seat === 2)
const midGame = (staging) => openTable({ state: stagedTable(match, staging) })
const join = (name) => ({ type: 'join', name })
const configure = (settings) => ({ type: 'configure', settings })
const NO_CODE = { code: null }
const NEEDS_CODE = { reason: 'needsCode' }
const THERE = { address: '10.6.6.6' }

describe('the code', () => {
  test('is six letters that spell nothing', () => {
    const random = seededRandom(1)
    const codes = Array.from({ length: 200 }, () => randomCode(random))
    expect(codes.filter((code) => !/^[^AEIOUYLQ\d]{6}$/.test(code))).toEqual([])
    expect(new Set(codes).size).toBe(200)
  })

  test.each(['bcdfgh', ' BCD FGH ', 'bcd-fgh', 'BCD–FGH', 'ＢＣＤＦＧＨ'])('may be typed as %j', (code) => {
    expect(midGame().connect(null, { code }).view.code).toBe(CODE)
  })

  test.each([null, '', 'BCDFG', 'XXXXXX'])('is not %j, and whoever offers that is told nothing', (code) => {
    const stranger = midGame().connect('made-up', { code })
    expect([stranger.denial, stranger.inbox, stranger.ask(join('Eve'))]).toEqual([
      NEEDS_CODE,
      [],
      'helloFirst',
    ])
  })

  test('is not needed with a token, on the host’s computer or at an open table', () => {
    const { connect } = midGame()
    const ann = connect('token-0', NO_CODE)
    expect([ann.denial, connect(null, { ...NO_CODE, isLocal: true }).denial]).toEqual([null, null])
    ann.ask(configure({ open: true }))
    expect(connect(null, NO_CODE).denial).toBeNull()
  })

  test('is refused for a while, even if right, from an address that has guessed five times', async () => {
    const { connect, clock } = midGame()
    const offer = (code, token = null) => connect(token, { code, ...THERE }).denial
    for (const code of ['BBBBBB', 'CCCCCC', 'DDDDDD', 'FFFFFF', 'bbbbbb', 'F-FFFFF', null])
      expect(offer(code)).toEqual(NEEDS_CODE)
    expect(offer(CODE)).toBeNull()
    const refused = { ...NEEDS_CODE, waitSeconds: GUESSING.refusedMs / 1000 }
    expect([offer('GGGGGG'), offer(CODE), offer('HHHHHH', 'token-1'), connect().denial]).toEqual([
      refused,
      refused,
      null,
      null,
    ])
    await clock.advance(GUESSING.refusedMs)
    expect(offer(CODE)).toBeNull()
  })

  test('can be changed by the owner, and a watcher’s token outlives that and a restart', () => {
    const { connect, party } = midGame()
    const [ann, television] = [connect('token-0'), connect()]
    expect([television.ask({ type: 'newCode' }), ann.ask({ type: 'newCode' })]).toEqual(['ownerOnly', null])
    const again = restarted(party)
    expect(again.connect(null, { code: CODE }).denial).toEqual(NEEDS_CODE)
    expect(again.connect(television.token, NO_CODE)).toMatchObject({
      token: television.token,
      view: { code: television.view.code },
    })
  })

  test('is not needed by a second tab, which leaves the first its seat', () => {
    const { connect } = midGame()
    const [first, second] = [connect('token-0'), connect('token-0', { ...NO_CODE, secondTab: true })]
    expect([first.closed, second.view.you.id, second.view.game.own]).toEqual([false, null, null])
    expect(connect('made-up', { ...NO_CODE, secondTab: true }).denial).toEqual(NEEDS_CODE)
  })
})

describe('someone who is removed', () => {
  function removed() {
    const opened = midGame()
    const [ann, bob, tab] = [
      opened.connect('token-0'),
      opened.connect('token-1', THERE),
      opened.connect(null, THERE),
    ]
    ann.ask({ type: 'remove', player: 2 })
    return { ...opened, ann, bob, tab }
  }
  const settle = (owner, approve) =>
    owner.ask({ type: 'settleClaim', claim: owner.view.you.claims[0].id, approve })

  test('is told, in every tab, and has no token left, even elsewhere or after a restart', () => {
    const { party, bob, tab } = removed()
    for (const { inbox, closed } of [bob, tab])
      expect([inbox.slice(-2), closed]).toMatchObject([
        [{ items: [{ kind: 'removed' }] }, { reason: 'removed' }],
        true,
      ])
    const { connect } = restarted(party)
    const tries = [
      connect('token-1', NO_CODE),
      connect('token-1'),
      connect(tab.token, NO_CODE),
      connect(null, THERE),
    ]
    expect(tries.map(({ denial }) => denial.reason)).toEqual([
      'removed',
      'needsApproval',
      'needsCode',
      'needsApproval',
    ])
  })

  test('needs the owner’s approval at an open table too, and does not trouble the owner without the code', () => {
    const { connect, ann } = removed()
    expect([connect(null, { ...THERE, ...NO_CODE }).denial, ann.view.you.claims]).toEqual([NEEDS_CODE, []])
    ann.ask(configure({ open: true }))
    expect(connect(null, { ...THERE, ...NO_CODE }).denial.reason).toBe('needsApproval')
  })

  test.each([
    ['token-1', 'Robert'],
    [null, 'seat 1'],
  ])('comes back as the same person once let in, with the token %s and the name %s', (token, name) => {
    const { connect, ann } = removed()
    const cy = connect('token-2')
    connect(token, THERE)
    expect([ann.view.you.claims, cy.view.you.claims]).toMatchObject([
      [{ player: 2, gives: 'entry', asker: THERE }],
      [],
    ])
    expect(cy.ask({ type: 'settleClaim', claim: ann.view.you.claims[0].id, approve: true })).toBe('ownerOnly')
    settle(ann, true)
    const back = connect(token, THERE)
    expect([back.ask(join(name)), back.view.you.id, back.view.game.own]).toEqual([null, 2, null])
    expect(connect('token-1', NO_CODE).denial).toEqual(NEEDS_CODE)
  })

  test('cannot ask again for a while after a refusal', async () => {
    const { connect, ann, clock } = removed()
    connect(null, THERE)
    settle(ann, false)
    expect([connect(null, THERE).denial.reason, ann.view.you.claims]).toEqual(['removed', []])
    await clock.advance(REFUSED_MS)
    expect(connect(null, THERE).denial.reason).toBe('needsApproval')
    await clock.advance(60_000)
    expect(ann.view.you.claims).toEqual([])
  })

  test('gets no place with a spare token, while a player at that address plays on', () => {
    const { connect } = midGame()
    const [ann, cy, spare] = [connect('token-0'), connect('token-2', THERE), connect(null, THERE)]
    connect('token-1', THERE)
    for (const request of [join('Spare'), { type: 'leave' }]) spare.ask(request)
    ann.ask({ type: 'remove', player: 2 })
    expect([spare.ask(join('Spare')), ann.view.you.claims.length, cy.play()]).toEqual([
      'needsApproval',
      1,
      null,
    ])
  })

  test('on the host’s own computer watches on, with a new token', () => {
    const { connect } = midGame()
    const bob = connect('token-1', { isLocal: true })
    connect('token-0').ask({ type: 'remove', player: 2 })
    expect(bob).toMatchObject({
      closed: false,
      news: [{ kind: 'removed' }],
      view: { you: { id: null }, game: { own: null } },
    })
    expect([bob.token === 'token-1', connect('token-1', NO_CODE).denial]).toEqual([false, NEEDS_CODE])
  })
})

describe('a table whose people are away', () => {
  test('stays locked, and theirs', async () => {
    const { connect, clock } = midGame({ settings: { locked: true } })
    const stranger = connect()
    await clock.advance(86_400_000)
    const refusals = [join('Eve'), { type: 'toLobby' }, { type: 'startAfresh' }].map(stranger.ask)
    expect([refusals, stranger.view.shut]).toEqual([['tableLocked', 'ownerOnly', 'notDeserted'], true])
  })

  test('never passes to someone who came after the owner went, even through a restart', async () => {
    const first = midGame()
    const [{ token }] = first.seat('Eve')
    const { connect, clock } = restarted(first.party)
    const eve = connect(token)
    await clock.advance(3_600_000)
    const bob = connect('token-1')
    await clock.advance(10_000)
    expect([eve.view.you.owner, bob.view.you.owner]).toEqual([false, true])
    // She had her place before this owner went.
    bob.drop()
    await clock.advance(60_000)
    expect(eve.view.you.owner).toBe(true)
  })

  test('may be started afresh by a newcomer after ten minutes, and is set aside', async () => {
    const { connect, seat, clock, setAside } = midGame()
    const [eve] = seat('Eve')
    await clock.advance(1000)
    connect('token-2').drop()
    await clock.advance(DESERTED_MS - 1)
    expect([eve.view.deserted, eve.ask({ type: 'startAfresh' })]).toEqual([undefined, 'notDeserted'])
    await clock.advance(1)
    expect([eve.view.deserted, eve.ask({ type: 'startAfresh' })]).toEqual([true, null])
    expect(setAside).toMatchObject([{ tables: [{ match: { record: match.record } }] }])
    expect(eve.view).toMatchObject({
      game: null,
      seats: [{ name: 'Eve' }],
      you: { owner: true },
      evening: { number: 2 },
    })
    expect([eve.ask({ type: 'startAfresh' }), connect('token-0').news]).toMatchObject([
      'notDeserted',
      [{ kind: 'startedAfresh' }],
    ])
  })
})

describe('one address', () => {
  const from = (connect, count) => Array.from({ length: count }, () => connect(null, THERE))

  test('cannot take eight places under one name, but several real guests behind it can play', () => {
    const { connect, seat } = openTable()
    const [ann] = seat('Ann')
    const refusals = from(connect, 8).map((guest) => guest.ask(join('Eve')))
    expect(refusals).toEqual([null, null, ...Array(6).fill('nameTaken')])
    const guests = from(connect, 2)
    expect([guests[0].ask(join('Bob')), guests[1].ask(join('Cy')), ann.ask({ type: 'start' })]).toEqual([
      null,
      null,
      null,
    ])
    expect(guests.map(({ view }) => view.game.own.seat)).toEqual([3, 4])
  })

  test('may fill the party in time, and then gives way to guests from elsewhere', async () => {
    const { connect, seat, clock } = openTable()
    const [ann] = seat('Ann')
    for (const [number, guest] of from(connect, 39).entries()) {
      expect(guest.ask(join(`Eve ${number}`))).toBeNull()
      await clock.advance(10_000)
    }
    expect(connect(null, THERE).ask(join('Eve'))).toBe('tableFull')
    seat(...GUEST_NAMES.slice(1, 35))
    expect([connect().ask(join('F')), ann.view.waiting.at(-1).name]).toEqual(['tableFull', GUEST_NAMES[34]])
  })

  test('cannot erase an absent player’s score, or a television’s token, by coming and going', async () => {
    const { connect, clock, playUntil, party } = midGame()
    const [ann, bob, cy, television] = [connect('token-0'), connect('token-1'), connect('token-2'), connect()]
    await playUntil([ann, bob, cy])
    const { wins } = bob.view.seats[1]
    bob.ask({ type: 'leave' })
    for (const guest of [bob, television]) guest.drop()
    for (let visits = 0; visits < 400; visits++) {
      const eve = connect(null, THERE)
      expect([eve.ask(join('Eve')), eve.ask({ type: 'leave' })]).toEqual([null, null])
      eve.drop()
      await clock.advance(10_000)
    }
    expect(party.state.guestList.devices.length).toBeLessThan(130)
    const back = connect(bob.token, NO_CODE)
    back.ask(join('Bob'))
    expect([back.view.waiting, connect(television.token, NO_CODE).denial]).toMatchObject([
      [{ id: 2, wins }],
      null,
    ])
  })

  test.each([
    ['join', join('Eve'), { type: 'leave' }],
    ['claim', { type: 'claim', player: 2 }, { type: 'claim', player: null }],
  ])('has a ration of %ss, over all its connections', (kind, asking, undoing) => {
    const { connect } = midGame()
    const answers = from(connect, 40).map((guest) => [guest.ask(asking), guest.ask(undoing)])
    expect(answers.filter(([asked]) => asked === null)).toHaveLength(RATE_LIMITS[kind].burst)
    expect([answers.at(-1), connect().ask(asking)]).toEqual([['tooOften', null], null])
  })

  test('cannot keep the bots from moving by pausing, as the owner may', async () => {
    const stepsAfterToggling = async (token) => {
      const { connect, clock, step } = midGame({ bots: [2] })
      const guest = connect(token)
      for (let toggles = 0; toggles < 20; toggles++) {
        for (const paused of [true, false]) guest.ask({ type: 'pause', paused })
        await clock.advance(500)
      }
      return step() - match.game.step
    }
    expect([(await stepsAfterToggling('token-1')) > 0, await stepsAfterToggling('token-0')]).toEqual([
      true,
      0,
    ])
  })

  test('cannot use up the hellos of a player behind it, and the host’s own computer has no ration', () => {
    const { connect } = midGame()
    const denials = from(connect, RATE_LIMITS.watch.burst + 1).map(({ denial }) => denial)
    expect([denials.filter(Boolean), connect('token-1', THERE).denial]).toEqual([
      [{ reason: 'tooFast' }],
      null,
    ])
    const script = connect(null, { isLocal: true })
    for (let visits = 0; visits < 20; visits++)
      expect([join('Bot'), { type: 'leave' }].map(script.ask)).toEqual([null, null])
  })
})
