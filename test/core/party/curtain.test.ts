import { describe, expect, test } from 'vitest'
import { normal } from '@core/bots/normal'
import { actorsIn } from '@core/engine/actors'
import { advance } from '@core/engine/match'
import { playerView, stepsFor, watcherView } from '@core/engine/view'
import { isResumable } from '@core/party/opening'
import { emptyParty } from '@core/party/state'
import { presetRules } from '@core/rules/presets'
import { dealGame, seededRandom, unwrap } from '../../support/games'
import { inTurn, positionWhere } from '../../support/positions'
import { normalRequest, openTable, restarted, stagedTable, withOwnerToken } from '../../support/tables'

const OWNER = 'the-window'

/** The last seat is a bot's. Seat N is player N + 1. */
function passTable(match, { settings, ...ports } = {}) {
  const staged = stagedTable(match, { kind: 'pass', bots: [match.game.seats.length - 1], settings })
  const running = openTable({ state: withOwnerToken(staged, OWNER), ...ports })
  return { ...running, screen: running.connect(OWNER) }
}
const lift = (screen, player) => screen.ask({ type: 'curtain', player })
const afterNormal = (game) =>
  unwrap(
    advance(
      { game, record: { moves: [] }, history: [] },
      { seat: 0, ...normal({ view: playerView(game, 0) }) },
    ),
  )
const beforeMove = (rules, isWanted) =>
  positionWhere(rules, 3, (view, game) => {
    const after = inTurn(view) && afterNormal(game)
    return (
      after &&
      isWanted(
        after.game,
        after.history.at(-1).map(({ type }) => type),
      )
    )
  })

test.each(['tens-and-twos', 'idiot', 'party'])(
  'through a game of %s, the screen knows no more than whoever has lifted the curtain',
  async (preset) => {
    const { party, clock, screen } = passTable(dealGame(presetRules(preset), 4, seededRandom(3)))
    const games = []
    const holders = new Set()
    let steps = []
    for (let asked = null; party.state.tables[0].match.game.phase !== 'over'; asked = null) {
      games[party.state.tables[0].match.game.step] = party.state.tables[0]?.match
      const { holder, next, due } = screen.view.curtain
      if (due) expect(lift(screen, null)).toBeNull()
      else if (holder === null && next !== null) expect(lift(screen, (asked = next))).toBeNull()
      else if (holder !== null && holder === next) expect(screen.play()).toBeNull()
      else expect(await clock.next()).toBeTruthy()
      games[party.state.tables[0].match.game.step] = party.state.tables[0]?.match

      for (const message of screen.inbox.splice(0).filter(({ table }) => table)) {
        const { curtain, game } = message.table
        const match = games[game.step]
        const seat = curtain.holder && curtain.holder - 1
        expect([null, holder, asked]).toContain(curtain.holder)
        expect(game).toEqual(seat === null ? watcherView(match.game) : playerView(match.game, seat))
        steps = message.anew || message.type === 'welcome' ? message.steps : [...steps, ...message.steps]
        expect(steps).toEqual(stepsFor(match.history, seat, steps.length))
        holders.add(curtain.holder)
      }
    }
    expect(holders).toEqual(new Set([null, 1, 2, 3]))
    expect(screen.view).toMatchObject({ curtain: { holder: null }, evening: { games: 1 }, record: {} })
  },
)

describe('after a move', () => {
  test('that burns, it stays up', () => {
    const { screen } = passTable(
      beforeMove('tens-and-twos', (game, did) => did.includes('burned') && game.turn?.seat === 0),
    )
    lift(screen, 1)
    screen.play()
    expect(screen.view.curtain).toEqual({ holder: 1, next: 1, due: false })
  })

  test('that draws nothing, it falls first, and the room sees the move made', () => {
    const match = beforeMove('tens-and-twos', (game, did) => did.includes('flipped') && game.turn?.seat === 1)
    const { screen } = passTable(match)
    lift(screen, 1)
    screen.inbox.length = 0
    screen.play()
    expect(screen.inbox.map(({ table }) => [table.game.step, table.game.own, table.curtain.next])).toEqual([
      [match.game.step, null, null],
      [match.game.step + 1, null, 2],
    ])
  })

  test.each(['normal', 'instant'])(
    'with a refill, nothing at %s speed tells of a quick draw',
    async (botSpeed) => {
      async function asTheRoomSeesIt(hasChance) {
        const match = beforeMove(
          'tens-and-twos',
          (game, did) => did.join() === 'played,drew' && (game.quickDraw !== null) === hasChance,
        )
        const state = withOwnerToken(
          stagedTable(match, { kind: 'pass', bots: [1], settings: { botSpeed } }),
          OWNER,
        )
        const { clock, connect, step } = openTable({ state })
        const screen = connect(OWNER)
        lift(screen, 1)
        screen.play()
        const { curtain } = screen.view
        expect(await clock.next()).toBeFalsy()
        expect(screen.view.game.own.offer.quickDraw.length > 0).toBe(hasChance)
        lift(screen, null)
        const [loweredAt, before] = [clock.now(), step()]
        while (step() === before) await clock.next()
        return { curtain, pause: clock.now() - loweredAt }
      }
      const seen = await asTheRoomSeesIt(true)
      expect(seen.curtain).toEqual({ holder: 1, next: null, due: true })
      expect(await asTheRoomSeesIt(false)).toEqual(seen)
    },
  )

  test('by the last person among bots, it stays up and the bots play on', async () => {
    const match = positionWhere(
      { ...presetRules('idiot'), ending: 'lastLeft' },
      3,
      (view, game) => inTurn(view) && view.places.join() === '1' && afterNormal(game).game.turn?.seat === 2,
    )
    const { screen, clock, step } = passTable(match)
    lift(screen, 1)
    screen.play()
    await clock.next()
    expect([step(), screen.view.curtain.holder]).toEqual([match.game.step + 2, 1])
  })
})

test('the bots wait while someone comes to cut in', async () => {
  const match = positionWhere(
    'party',
    3,
    (view) => view.turn === 2 && view.own.offer.cutIn && view.places.length === 0 && view.deck > 0,
  )
  const { screen, clock } = passTable(match)
  screen.ask({ type: 'curtain', player: null, hold: true })
  expect(await clock.next()).toBeFalsy()
  lift(screen, 1)
  expect(await clock.next()).toBeFalsy()
  const move = { type: 'throwIn', cards: screen.view.game.own.offer.cutIn.cards }
  expect(screen.ask({ type: 'move', game: 1, step: match.game.step, move })).toBeNull()
  expect(screen.view.curtain).toEqual({ holder: 1, next: 1, due: false })
})

describe('behind the curtain', () => {
  const match = positionWhere('idiot', 3, (view) => inTurn(view) && view.step > 8)

  test('nobody can move or take a hint, and a late hint is lost', async () => {
    const answers = []
    const { screen } = passTable(match, { advise: () => new Promise((answer) => answers.push(answer)) })
    const hints = async () => (
      await new Promise(setImmediate),
      screen.inbox.filter(({ type }) => type === 'hint')
    )
    lift(screen, 1)
    const move = normalRequest(screen.view)
    expect(screen.ask({ type: 'hint' })).toBeNull()
    lift(screen, null)
    answers[0]({ move: move.move, winChance: 0.5 })
    expect([screen.ask(move), screen.ask({ type: 'hint' })]).toEqual(['notSeated', 'notSeated'])
    expect(await hints()).toEqual([])
    lift(screen, 1)
    screen.ask({ type: 'hint' })
    expect(await hints()).toHaveLength(1)
  })

  test('is where a reload and a crash both come back', () => {
    const { screen, connect, party } = passTable(match)
    lift(screen, 1)
    for (const { view } of [restarted(party).connect(OWNER), connect(OWNER)])
      expect(view).toMatchObject({ curtain: { holder: null, next: 1 }, game: { own: null }, paused: false })
  })

  test('stays any other connection, and a hand is never swapped for another', () => {
    const { screen, connect } = passTable(match)
    const other = connect()
    lift(screen, 1)
    expect(other.view.game.own).toBeNull()
    expect([lift(other, 1), other.ask({ type: 'join', name: 'Eve' })]).toEqual(['ownerOnly', 'tableLocked'])
    expect([lift(screen, 2), lift(screen, 3)]).toEqual(['seatInUse', 'noSuchPlayer'])
  })
})

test('the lobby adds and removes people by name, and they arrange each in turn', () => {
  const { party, connect } = openTable({
    state: withOwnerToken({ ...emptyParty('t', 'pass', 'Sofa'), rules: presetRules('idiot') }, OWNER),
  })
  const screen = connect(OWNER)
  const refusals = ['Ann', ' ', 'Ben', 'Cy'].map((name) => screen.ask({ type: 'addPerson', name }))
  expect(refusals).toEqual([null, 'nameMissing', null, null])
  screen.ask({ type: 'remove', player: 2 })
  expect(screen.view.seats.map(({ name, away }) => [name, away])).toEqual([
    ['Ann', false],
    ['Cy', false],
  ])
  expect([isResumable(party.state), party.presence.hasGuests(party.state)]).toEqual([true, false])

  screen.ask({ type: 'start' })
  lift(screen, screen.view.curtain.next)
  screen.play()
  expect(screen.view.curtain).toEqual({ holder: null, next: 3, due: false })
  expect(actorsIn(party.state.tables[0].match.game).awaited).toEqual([1])
})

test('a table where each has a screen has no curtain', () => {
  const [owner] = openTable().seat('Ann')
  expect([owner.ask({ type: 'addPerson', name: 'Ben' }), lift(owner, 1)]).toEqual([
    'ownScreens',
    'ownScreens',
  ])
  expect(owner.view.curtain).toBeUndefined()
})
