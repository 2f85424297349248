import { describe, expect, test } from 'vitest'
import { presetRules } from '@core/rules/presets'
import { LONGEST_THOUGHT_MS } from '@core/table/bot-moves'
import { findPosition } from '../../support/games'
import { openTable, restarted, stagedTable } from '../../support/tables'

/** Seat 1 has the first turn. */
const match = findPosition(presetRules('tens-and-twos'), 2, (game) => game.step === 0 && game.turn.seat === 1)

function midGame(staging, ports) {
  const opened = openTable({ state: stagedTable(match, staging), ...ports })
  return { ...opened, ann: opened.connect('token-0') }
}

describe('coming back', () => {
  test('a token gives back the seat, the position and the log, and the newest connection wins', () => {
    const { connect, ann } = midGame()
    const bob = connect('token-1')
    bob.play()
    const again = connect('token-1')
    expect(again.view.game).toEqual(bob.view.game)
    expect(again.inbox[0].steps.map(({ step }) => step)).toEqual([0, 1])
    expect([bob.inbox.at(-1), bob.closed]).toEqual([{ type: 'bye', reason: 'replaced' }, true])
    expect(bob.ask({ type: 'leave' })).not.toBeNull()
    bob.drop()
    expect(ann.view.seats[1]).toMatchObject({ away: false, cover: null })
  })

  test('a made-up token is never adopted', () => {
    expect(midGame().connect('1234').token).not.toBe('1234')
  })

  test.each([true, false])('a claim counts only if approved (%s)', (approve) => {
    const { connect, ann } = midGame()
    const [phone, bystander] = [connect(), connect()]
    expect(phone.ask({ type: 'claim', player: 1 })).toBe('seatInUse')
    expect(ann.ask({ type: 'claim', player: 2 })).toBe('alreadySeated')
    phone.ask({ type: 'claim', player: 2 })
    expect(phone.view).toMatchObject({ game: { own: null }, you: { claiming: 2, claims: [] } })
    expect(bystander.view.you).toMatchObject({ claiming: null, claims: [] })

    const settle = { type: 'settleClaim', claim: ann.view.you.claims[0].id, approve }
    expect([ann.ask(settle), ann.ask(settle)]).toEqual([null, 'noSuchClaim'])
    expect(phone.view.you).toMatchObject({ id: approve ? 2 : null, claiming: null })
    expect(connect('token-1').view.you.id).toBe(approve ? null : 2)
  })

  test('a claim outlives a reconnection, and lapses when the seat’s holder is back', () => {
    const { connect, ann } = midGame()
    const phone = connect()
    phone.ask({ type: 'claim', player: 2 })
    expect(connect(phone.token).view.you.claiming).toBe(2)
    connect('token-1')
    expect(ann.view.you.claims).toEqual([])
  })
})

describe('stand-ins', () => {
  test('one steps in after a minute of waiting, plays on, and gives the seat back', async () => {
    const { connect, clock, ann, step, playUntil } = midGame()
    await clock.advance(59_999)
    expect(step()).toBe(0)
    await clock.advance(1)
    expect(ann.view.seats[1].cover).toBe('standIn')
    await playUntil([ann], (game) => game.step > 6 && game.turn.seat === 1)
    expect(clock.now()).toBeLessThan(120_000)

    const reached = step()
    expect(connect('token-1').view.seats[1].cover).toBeNull()
    await clock.advance(600_000)
    expect(step()).toBe(reached)
  })

  test('being away between turns costs nothing', async () => {
    const { connect, clock, ann, playUntil } = midGame()
    const bob = connect('token-1')
    ann.drop()
    await clock.advance(600_000)
    await playUntil([bob], (game) => game.turn.seat === 0)
    await clock.advance(59_999)
    expect(bob.view.seats[0]).toMatchObject({ away: true, cover: null })
  })

  test('none comes when they are switched off', async () => {
    const { clock, step } = midGame({ settings: { standIns: false } })
    await clock.advance(3_600_000)
    expect(step()).toBe(0)
  })

  test('the owner hands a seat to a bot, and its person takes it back by joining', async () => {
    const { connect, clock, ann, step } = midGame()
    const bob = connect('token-1')
    expect(ann.ask({ type: 'handToBot', player: 9 })).toBe('noSuchPlayer')
    ann.ask({ type: 'handToBot', player: 2 })
    await clock.advance(5000)
    expect(step()).toBeGreaterThan(0)
    bob.ask({ type: 'join', name: 'Bob' })
    expect(ann.view.seats[1].cover).toBeNull()
  })

  test('a seat that is handed over stays so through a reload and a restart, and for that game only', async () => {
    const { party, connect, ann } = midGame()
    ann.ask({ type: 'handToBot', player: 2 })
    expect(connect('token-1').view.seats[1].cover).toBe('standIn')
    const again = restarted(party)
    const [owner, bob] = [again.connect('token-0'), again.connect('token-1')]
    await again.playUntil([owner])
    expect(bob.view.seats[1].cover).toBeNull()
    owner.ask({ type: 'start' })
    expect(bob.view.seats[1].cover).toBeNull()
  })

  test('one steps in after a minute though a short timer keeps moving, and goes when they are switched off', async () => {
    const { clock, ann } = midGame({ settings: { turnSeconds: 15 } })
    while (!ann.view.seats[1].cover && ann.view.game.phase !== 'over') await clock.next()
    expect(clock.now()).toBe(60_000)
    ann.ask({ type: 'configure', settings: { standIns: false } })
    expect(ann.view.seats[1].cover).toBeNull()
  })

  test('solo play has none', () => {
    expect(midGame({ kind: 'solo', bots: [1] }).ann.ask({ type: 'handToBot', player: 1 })).toBe('noStandIns')
  })
})

test('with only watchers connected nothing moves, and play resumes with a person', async () => {
  const { connect, clock, ann, step } = midGame({ bots: [1], settings: { turnSeconds: 5 } })
  const watcher = connect()
  ann.drop()
  await clock.advance(3_600_000)
  expect([step(), watcher.view.paused, watcher.view.msLeft]).toEqual([0, true, null])
  expect(connect('token-0').view).toMatchObject({ paused: false, msLeft: 5000 })
  await clock.advance(4000)
  expect(step()).toBeGreaterThan(0)
})

describe('the turn timer', () => {
  test('makes one move for whoever is late, and a reload does not restart it', async () => {
    const { connect, clock, ann, step } = midGame({ settings: { turnSeconds: 30 } })
    await clock.advance(29_999)
    expect([connect('token-1').view.msLeft, step()]).toEqual([1, 0])
    await clock.advance(1)
    expect([step(), ann.view.msLeft, ann.view.seats[1].cover]).toEqual([1, 30_000, null])
  })

  test('covers arranging, however late the others arrange', async () => {
    const { seat, clock } = openTable({ preset: 'four-down' })
    const [ann] = seat('Ann', 'Bob', 'Cy')
    ann.ask({ type: 'configure', settings: { turnSeconds: 20 } })
    ann.ask({ type: 'start' })
    await clock.advance(19_999)
    ann.play()
    expect(ann.view.game.phase).toBe('setup')
    await clock.advance(1)
    expect(ann.view).toMatchObject({ msLeft: 20_000, game: { phase: 'play', step: 3 } })
  })
})

describe('a bot', () => {
  test.each([
    ['rejects', () => Promise.reject(new Error('lost'))],
    ['throws', () => JSON.parse('{')],
    ['never answers', () => new Promise(() => {})],
    ['has no move', async () => null],
    ['cheats', async () => ({ type: 'flip', index: 7 })],
  ])('that %s does not stop the game', async (_, think) => {
    const { ann, playUntil } = midGame({ bots: [1] }, { think })
    await playUntil([ann])
    expect(ann.view.game.phase).toBe('over')
  })

  test('that is still thinking when its person returns makes no move', async () => {
    const { connect, clock, step } = midGame({}, { think: () => new Promise(() => {}) })
    await clock.advance(60_000)
    connect('token-1')
    await clock.advance(LONGEST_THOUGHT_MS)
    expect(step()).toBe(0)
  })

  test('stops with its table', async () => {
    const { party, clock, ann } = midGame({ bots: [1] })
    party.close()
    expect([clock.pending, ann.inbox.at(-1)]).toEqual([0, { type: 'bye', reason: 'closed' }])
  })
})
