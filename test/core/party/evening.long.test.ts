import { expect, test } from 'vitest'
import { advance } from '@core/engine/match'
import { featsIn } from '@core/party/awards'
import { emptyParty, isPlaying } from '@core/party/state'
import { presetRules } from '@core/rules/presets'
import { PATIENCE_MS } from '@core/table/shared/timing'
import { findPosition, unwrap } from '../../support/games'
import { positionWhere } from '../../support/positions'
import { openTable, restarted, stagedTable, withOwnerToken } from '../../support/tables'

const INSTANT = { type: 'configure', settings: { botSpeed: 'instant' } }

function evening(...names) {
  const room = openTable()
  const guests = room.seat(...names)
  guests[0].ask(INSTANT)
  /** Gives the names in the order of their places. */
  async function playGame(players = guests) {
    expect(guests[0].ask({ type: 'start' })).toBeNull()
    await room.playUntil(players)
    const { tables, seats } = room.party.state
    return tables[0].match.game.places.map((seat) => seats[seat].name)
  }
  const lineOf = (name) => room.party.state.evening.standings.find((line) => line.name === name)
  return { ...room, guests, playGame, lineOf }
}

const POINTS = { 2: [12, 0], 3: [12, 6, 0], 4: [12, 8, 4, 0] }
const pointsIn = (games, name) =>
  games.reduce(
    (sum, order) => sum + (order.includes(name) ? POINTS[order.length][order.indexOf(name)] : 0),
    0,
  )

test('points go by place, the loser is the fool, and the records agree with the games', async () => {
  const { guests, playGame, lineOf } = evening('Ann', 'Bob', 'Cat')
  const games = [await playGame(), await playGame(), await playGame()]
  const { standings, fool, isOver } = guests[1].view.evening
  for (const name of ['Ann', 'Bob', 'Cat']) expect(lineOf(name).points).toBe(pointsIn(games, name))
  expect(standings.map(({ points }) => points)).toEqual(
    standings.map(({ points }) => points).sort((a, b) => b - a),
  )
  expect([fool, isOver]).toEqual([lineOf(games[2][2]).id, false])
  expect(lineOf('Ann').ahead[lineOf('Bob').id] ?? 0).toBe(
    games.filter((order) => order.indexOf('Ann') < order.indexOf('Bob')).length,
  )
})

test.each([
  [{ games: 2 }, ({ games }) => games >= 2],
  [{ points: 36 }, ({ standings }) => standings[0].points >= 36],
])('%j ends the evening, and the next deal begins another with the hat still on', async (goal, isReached) => {
  const { guests, playGame, party } = evening('Ann', 'Bob')
  guests[0].ask({ type: 'configure', settings: { goal } })
  do {
    await playGame()
    expect(party.state.evening.isOver).toBe(isReached(party.state.evening))
  } while (!party.state.evening.isOver)
  const { fool } = party.state.evening
  guests[0].ask({ type: 'start' })
  expect(guests[1].view.evening).toMatchObject({ number: 2, games: 0, standings: [], isOver: false, fool })
  expect(guests[1].view.seats.map(({ wins }) => wins)).toEqual([0, 0])
  expect(guests[1].view.settings.goal).toEqual(goal)
})

test('only the owner ends an endless evening, between games, and it stays ended through a crash', async () => {
  const { guests, playGame, party, playUntil } = evening('Ann', 'Bob')
  const end = { type: 'endEvening' }
  expect(guests[0].ask(end)).toBe('noGame')
  await playGame()
  guests[0].ask({ type: 'start' })
  expect(guests[0].ask(end)).toBe('gameInProgress')
  await playUntil(guests)
  expect([guests[1].ask(end), guests[0].ask(end)]).toEqual(['ownerOnly', null])
  expect(restarted(party).party.state.evening).toEqual({ ...party.state.evening, isOver: true, games: 2 })
})

test('a missed game counts as a middle place, but only for someone who plays again', async () => {
  const { guests, playGame, lineOf, seat } = evening('Ann', 'Bob', 'Cat')
  const [ann, bob, cat] = guests
  const games = [await playGame()]
  cat.ask({ type: 'leave' })
  const [dan] = seat('Dan')
  games.push(await playGame([ann, bob, dan]))
  expect(lineOf('Dan')).toMatchObject({ credit: 6, points: 6 + pointsIn(games, 'Dan'), played: 1 })
  expect(lineOf('Cat')).toMatchObject({ credit: 0, points: pointsIn(games, 'Cat') })

  cat.ask({ type: 'join', name: 'Cat' })
  games.push(await playGame([ann, bob, cat, dan]))
  expect(lineOf('Cat')).toMatchObject({
    id: cat.view.you.id,
    credit: 6,
    points: 6 + pointsIn(games, 'Cat'),
    played: 2,
  })
  expect(ann.view.evening.standings).toHaveLength(4)
})

test('whoever walks out of a game comes last in it, even if they are back before its end', async () => {
  for (let games = 0, hasBotWon = false; !hasBotWon; games++) {
    const room = openTable({ seed: games + 1 })
    const [ann, bob, cat] = room.seat('Ann', 'Bob', 'Cat')
    for (const request of [INSTANT, { type: 'start' }]) ann.ask(request)
    for (const request of [{ type: 'leave' }, { type: 'join', name: 'Cat' }]) cat.ask(request)
    await room.playUntil([ann, bob])
    expect(ann.view.evening.standings.map(({ points }) => points)).toEqual([12, 6, 0])
    expect(ann.view.evening.standings[2]).toMatchObject({ id: cat.view.you.id, wins: 0, level: null })
    hasBotWon = ann.view.game.places[0] === 2
  }
})

test('an abandoned game scores nothing', () => {
  const { guests } = evening('Ann', 'Bob')
  for (const type of ['start', 'toLobby']) guests[0].ask({ type })
  expect(guests[0].view.evening).toMatchObject({ games: 0, standings: [], fool: null })
})

test('awards are the greatest feats of the evening’s records', async () => {
  const { playGame, party } = evening('Ann', 'Bob', 'Cat')
  const pickUps = []
  for (let game = 1; game <= 4; game++) {
    await playGame()
    for (const event of party.state.tables[0].match.history.flat()) {
      if (event.type === 'pickedUp')
        pickUps.push({
          game,
          player: party.state.seats[event.seat].id,
          size: event.pile.length + (event.card ? 1 : 0),
        })
    }
  }
  const { awards } = party.state.evening
  expect(awards[0]).toEqual({ kind: 'pickUp', ...pickUps.sort((a, b) => b.size - a.size)[0] })
  expect(awards.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['flip', 'comeback', 'burn', 'streak']),
  )
})

test('a flip is as lucky as the ranks that would have failed', () => {
  const isAceOnKing = ({ own, demand }, { seats }) =>
    own.offer.flip && demand?.rank === 'K' && seats[0].faceDown[0] === 'AH'
  const flipped = unwrap(
    advance(positionWhere('classic', 2, isAceOnKing), { seat: 0, type: 'flip', index: 0 }),
  )
  const feats = featsIn({ ...flipped, game: { ...flipped.game, places: [0, 1] } })
  // On a king, only a king, an ace, a 2 or a 10 would do.
  expect(feats.findLast(({ kind }) => kind === 'flip')).toEqual({
    kind: 'flip',
    seat: 0,
    size: 9,
    card: 'AH',
  })
})

test('the face-down cards are shown to all once the game is over, and not before', async () => {
  const { connect, playUntil, party } = openTable({
    state: stagedTable(findPosition(presetRules('idiot'), 2, () => true)),
  })
  const watcher = connect()
  await playUntil([connect('token-0'), connect('token-1')])
  expect(watcher.inbox.filter((message) => message.table?.unturned)).toHaveLength(1)
  expect(watcher.view.unturned).toEqual(
    party.state.tables[0].match.game.seats.map(({ faceDown }) => faceDown),
  )
})

test('the owner orders the seats or shuffles them, between games', () => {
  const { guests } = evening('Ann', 'Bob', 'Cat', 'Dan')
  const [ann, bob] = guests
  const names = () => bob.view.seats.map(({ name }) => name).join()
  expect([bob, ann].map((guest) => guest.ask({ type: 'reseat', order: [3, 99, 1, 2] }))).toEqual([
    'ownerOnly',
    null,
  ])
  expect(names()).toBe('Cat,Ann,Bob,Dan')
  const orders = Array.from({ length: 10 }, () => ann.ask({ type: 'reseat', order: null }) ?? names())
  expect(new Set(orders).size).toBeGreaterThan(3)
  ann.ask({ type: 'start' })
  expect([names(), ann.ask({ type: 'reseat', order: null })]).toEqual([orders.at(-1), 'gameInProgress'])
})

test('a goal that is lowered to what has been played ends the evening, once no game is being played', async () => {
  const { guests, playGame, party } = evening('Ann', 'Bob')
  for (let game = 0; game < 3; game++) await playGame()
  guests[0].ask({ type: 'start' })
  guests[0].ask({ type: 'configure', settings: { goal: { games: 2 } } })
  expect([isPlaying(party.state), party.state.evening.isOver]).toEqual([true, false])
  guests[0].ask({ type: 'toLobby' })
  expect(guests[1].view.evening).toMatchObject({ games: 3, isOver: true })
})

test('someone who has been away for a minute is dealt in only if the owner says so, and keeps their score', async () => {
  const { guests, playGame, lineOf, clock, connect } = evening('Ann', 'Bob', 'Cat')
  const [ann, bob, cat] = guests
  await playGame()
  const before = lineOf('Cat')
  cat.drop()
  await clock.advance(PATIENCE_MS)
  expect((await playGame([ann, bob])).sort()).toEqual(['Ann', 'Bob'])
  expect(lineOf('Cat')).toEqual(before)

  ann.ask({ type: 'start', withAway: true })
  expect(ann.view.seats).toMatchObject([{}, {}, { name: 'Cat', vanished: true }])
  ann.ask({ type: 'toLobby' })
  expect(await playGame([ann, bob, connect(cat.token)])).toContain('Cat')
})

test('in pass and play the same name is the same person, and a bot that sat out has one line too', async () => {
  const { connect, party, clock } = openTable({
    state: withOwnerToken(emptyParty('test', 'pass', ''), 'window'),
  })
  const screen = connect('window')
  const [addAnn, addBot] = [
    { type: 'addPerson', name: 'Ann' },
    { type: 'addBot', level: 'easy' },
  ]
  for (const request of [INSTANT, addBot, addBot, addBot, { type: 'start' }]) screen.ask(request)
  while (isPlaying(party.state)) await clock.next()
  screen.ask(addAnn)
  expect(screen.ask({ type: 'addPerson', name: ' ann' })).toBe('nameTaken')
  screen.ask({ type: 'start' })
  screen.ask({ type: 'toLobby' })
  const idsByName = () => Object.fromEntries(screen.view.seats.map(({ name, id }) => [name, id]))
  const before = idsByName()
  for (const player of [before.Ann, before.Otter]) screen.ask({ type: 'remove', player })
  for (const request of [addAnn, addBot]) screen.ask(request)
  expect(idsByName()).toEqual(before)
})

test('someone who plays on as a newcomer, and then gets their old place back, has one line with both games', async () => {
  const { guests, playGame, clock, seat } = evening('Ann', 'Bob', 'Cat')
  const [ann, bob, cat] = guests
  const player = cat.view.you.id
  const first = await playGame()
  cat.drop()
  await clock.advance(PATIENCE_MS)
  const [again] = seat('Cat')
  const second = await playGame([ann, bob, again])
  ann.ask({ type: 'toLobby' })
  again.ask({ type: 'claim', player })
  expect(ann.ask({ type: 'settleClaim', claim: ann.view.you.claims[0].id, approve: true })).toBeNull()

  const { standings, fool } = ann.view.evening
  const ids = standings.map(({ id }) => id)
  expect(standings.filter(({ name }) => name === 'Cat')).toMatchObject([
    { id: player, played: 2, credit: 0, lastGame: 2, points: pointsIn([first, second], 'Cat') },
  ])
  expect(ids).toEqual(
    expect.arrayContaining([fool, ...standings.flatMap(({ ahead }) => Object.keys(ahead).map(Number))]),
  )
})
