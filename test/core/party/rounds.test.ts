import { describe, expect, test } from 'vitest'
import { OVERVIEW_MS } from '@core/party/overview'
import { loserOf, pointsFor, rankingOf } from '@core/party/shared/evening'
import { playersAt } from '@core/party/state'
import { PATIENCE_MS } from '@core/table/shared/timing'
import { partyOf } from '../../support/parties'
import { normalRequest, restarted } from '../../support/tables'

const names = (players) => players.map(({ name }) => name)
const tablesOf = ({ state }) => state.tables.map((table) => playersAt(state, table))
const guestsAt = ({ guests }, table) => guests.filter(({ view }) => view.round?.own === table)
const idOf = ({ view }) => view.you.id
const lineOf = (guest) => guest.view.evening.standings.find(({ id }) => id === idOf(guest))

function inRound(people, options) {
  const room = partyOf(people, { preset: 'classic', ...options })
  room.split()
  return room
}

describe('a round', () => {
  test('seats everyone, and shows each their own table', () => {
    const room = inRound(14)
    expect(tablesOf(room.party).map(({ length }) => length)).toEqual([5, 5, 4])
    for (const { view, tables } of room.guests) {
      const { table, own } = view.round
      expect([table, view.gameNumber, view.seats[view.game.own.seat].id]).toEqual([own, own, view.you.id])
      expect([names(tables[own - 1].seats), tables.length, view.waiting]).toEqual([names(view.seats), 3, []])
    }
  })

  test('is nothing to a party that fits one table', () => {
    const { owner } = inRound(4)
    expect([owner.view.round, owner.tables, owner.view.evening.tables]).toEqual([
      undefined,
      undefined,
      undefined,
    ])
  })

  test('takes forty people and ten bots, and no more', () => {
    const room = inRound(40, { bots: Array(10).fill('normal') })
    expect(tablesOf(room.party).map((table) => table.filter(({ kind }) => kind === 'bot').length)).toEqual(
      Array(10).fill(1),
    )
    expect(room.connect().ask({ type: 'join', name: 'Late' })).toBe('tableFull')
    room.finishRound()
    expect(room.owner.ask({ type: 'addBot', level: 'easy' })).toBe('tableFull')
    expect(restarted(room.party).party.state.tables).toEqual(room.party.state.tables)
  })

  test('sends a move, a pause and a reaction to their own table alone', () => {
    const room = inRound(14)
    const [here, elsewhere] = [guestsAt(room, 1), guestsAt(room, 2)]
    const heard = room.guests.map(({ inbox }) => inbox.length)
    expect(here[0].ask(normalRequest(elsewhere[0].view))).toBe('tooLate')
    here[0].play()
    here[1].ask({ type: 'pause', paused: true })
    here[1].ask({ type: 'react', reaction: 'smug' })
    const sent = room.guests.map(({ inbox }, index) => inbox.length - heard[index])
    expect(sent).toEqual(room.guests.map((guest) => (here.includes(guest) ? 3 : 0)))
  })

  test('sends a player no more for a move at eight tables than at two, apart from the standings', async () => {
    const sizes = []
    for (const people of [10, 40]) {
      const room = inRound(people)
      room.finishRound()
      room.split()
      const [mover] = guestsAt(room, 1)
      mover.inbox.length = 0
      mover.play()
      await room.clock.advance(2 * OVERVIEW_MS)
      const blanked = (key, value) =>
        key === 'standings' ? [] : key === 'name' ? '' : typeof value === 'number' ? 0 : value
      sizes.push(JSON.stringify(mover.inbox, blanked).length)
    }
    // The hands differ, and so does what each may play.
    expect(sizes[1]).toBeLessThan(sizes[0] * 1.03)
  })

  test('deals a latecomer into the next, and a plain start splits again', () => {
    const room = inRound(12)
    const [late] = room.seat('Late')
    expect([late.view.game.own, late.view.waiting]).toMatchObject([null, [{ name: 'Late', hasRoom: true }]])
    room.finishRound()
    expect(room.owner.ask({ type: 'start' })).toBeNull()
    room.finishRound()
    expect(lineOf(late)).toMatchObject({ played: 1, credit: 6, points: 6 + lineOf(late).gained })
  })

  test('leaves out whoever has vanished, unless told otherwise', async () => {
    for (const withAway of [false, true]) {
      const room = partyOf(12)
      room.guests[3].drop()
      await room.clock.advance(PATIENCE_MS)
      room.owner.ask({ type: 'start', split: true, withAway })
      expect(names(room.owner.view.waiting)).toEqual(withAway ? [] : ['Dan'])
    }
  })

  test('has a timer and stand-ins at each table', async () => {
    const room = inRound(10, { settings: { turnSeconds: 5 } })
    const [away] = guestsAt(room, 2)
    away.drop()
    await room.clock.advance(5001)
    expect(room.party.state.tables.map(({ match }) => match.game.phase)).toEqual(['play', 'play'])
    // The stand-in comes with their next turn.
    await room.clock.advance(PATIENCE_MS + 5 * 5000)
    expect(guestsAt(room, 2)[1].view.seats.find(({ id }) => id === idOf(away)).cover).toBe('standIn')
  })

  test('comes back whole after a crash', async () => {
    const room = inRound(14)
    room.owner.ask({ type: 'callTime', table: 2 })
    await room.playUntil(({ tables }) => tables[0].match.game.step > 8)
    guestsAt(room, 3)[0].ask({ type: 'pause', paused: true })
    guestsAt(room, 2)[0].ask({ type: 'predict', game: 1, player: idOf(guestsAt(room, 1)[0]) })
    const again = restarted(room.party)
    expect(again.party.state).toEqual(room.party.state)
    for (const { token, view } of room.guests) expect(again.connect(token).view.game).toEqual(view.game)
  })
})

describe('the score', () => {
  test.each([
    [2, [12, 0]],
    [4, [12, 8, 4, 0]],
    [5, [12, 9, 6, 3, 0]],
    [6, [12, 10, 7, 5, 2, 0]],
  ])('at a table of %i is %j', (players, points) =>
    expect(points.map((_, place) => pointsFor(place, players))).toEqual(points),
  )

  test('takes each table as it ends, and the round counts once they all have', () => {
    const room = inRound(14, { settings: { goal: { points: 12 } } })
    const { owner } = room
    owner.ask({ type: 'callTime', table: 3 })
    expect(owner.view.evening).toMatchObject({ games: 0, isOver: false, fool: null })
    expect(owner.view.evening.standings.map(({ points }) => points)).toEqual([12, 8, 4, 0])
    expect(owner.ask({ type: 'start' })).toBe('gameInProgress')
    room.finishRound()
    const { standings, ...evening } = owner.view.evening
    expect([standings.length, evening]).toMatchObject([
      14,
      { games: 1, par: 6, isOver: true, fool: standings.at(-1).id },
    ])
  })

  test('of a round that is abandoned keeps the games that ended, and counts the rest as missed', () => {
    const room = inRound(10)
    const [scored, cutShort] = [guestsAt(room, 1)[0], guestsAt(room, 2)[0]]
    room.owner.ask({ type: 'callTime', table: 1 })
    room.owner.ask({ type: 'toLobby' })
    room.split()
    room.finishRound()
    expect([lineOf(scored), lineOf(cutShort)]).toMatchObject([
      { played: 2, credit: 0 },
      { played: 1, credit: 6 },
    ])
  })

  test('can have time called only by the owner, on one of several tables that is still playing', () => {
    const room = inRound(10)
    const call = (guest, table) => guest.ask({ type: 'callTime', table })
    expect([call(room.guests[1], 1), call(room.owner, 3), call(room.owner, 1), call(room.owner, 1)]).toEqual([
      'ownerOnly',
      'noSuchTable',
      null,
      'noGame',
    ])
    expect(call(inRound(4).owner, 1)).toBe('noSuchTable')
  })
})

describe('the finals', () => {
  function due() {
    const room = partyOf(14, { settings: { goal: { games: 2 }, finals: true } })
    for (let round = 0; round < 2; round++) {
      room.split()
      room.finishRound()
    }
    return room
  }

  test('seat the leaders together and the last together, and decide the title and the hat', () => {
    const room = due()
    const { owner } = room
    const order = names(owner.view.evening.standings)
    expect(owner.view.evening).toMatchObject({ isOver: false, finals: { stage: 'due' } })
    owner.ask({ type: 'start' })
    const tables = tablesOf(room.party)
    expect([tables[0], tables[2]].map((table) => names(table).sort())).toEqual([
      order.slice(0, 5).sort(),
      order.slice(-4).sort(),
    ])
    room.finishRound()
    const [first, , last] = room.party.state.tables.map(({ match, players }) =>
      match.game.places.map((seat) => players[seat]),
    )
    const { evening } = owner.view
    expect(
      rankingOf(evening)
        .slice(0, 5)
        .map(({ id }) => id),
    ).toEqual(first)
    expect([evening.isOver, evening.games, evening.fool, loserOf(evening)]).toEqual([
      true,
      3,
      last.at(-1),
      last.at(-1),
    ])
    room.split()
    expect(owner.view.evening).toMatchObject({ number: 2, games: 0 })
    expect(owner.view.evening.finals).toBeUndefined()
  })

  test.each([[[]], [[1]]])('are due again if they are abandoned with tables %j finished', (finished) => {
    const { owner } = due()
    owner.ask({ type: 'start' })
    for (const table of finished) owner.ask({ type: 'callTime', table })
    owner.ask({ type: 'toLobby' })
    expect([owner.view.evening.finals, owner.view.evening.isOver]).toEqual([{ stage: 'due' }, false])
  })

  test.each([{ type: 'endEvening' }, { type: 'configure', settings: { finals: false } }])(
    'are done without after %j',
    (request) => {
      const { owner } = due()
      owner.ask(request)
      expect([owner.view.evening.finals, owner.view.evening.isOver]).toEqual([undefined, true])
    },
  )

  test('are not played at one table', async () => {
    const room = inRound(3, { settings: { goal: { games: 1 }, finals: true } })
    await room.playUntil()
    expect(room.owner.view.evening.isOver).toBe(true)
  })
})

describe('watching', () => {
  test('is for those with no cards to play, and ends with the round', () => {
    const room = inRound(14)
    const [guest] = guestsAt(room, 1)
    expect(guest.ask({ type: 'watch', table: 2 })).toBe('stillPlaying')
    room.owner.ask({ type: 'callTime', table: 1 })
    expect([guest.ask({ type: 'watch', table: 4 }), guest.ask({ type: 'watch', table: 2 })]).toEqual([
      'noSuchTable',
      null,
    ])
    expect(guest.inbox.at(-1)).toMatchObject({
      anew: true,
      table: { gameNumber: 2, game: { own: null }, round: { table: 2, own: 1 } },
    })
    room.owner.ask({ type: 'callTime', table: 2 })
    expect([guest.view.gameNumber, guest.view.record]).toEqual([2, null])
    room.finishRound()
    expect([guest.view.gameNumber, guest.view.record.players]).toEqual([1, names(guest.view.seats)])
  })

  test('keeps a television at its table from round to round', () => {
    const room = partyOf(14)
    const television = room.connect()
    television.ask({ type: 'watch', table: 3 })
    for (const gameNumber of [3, 6]) {
      room.split()
      expect(television.view.gameNumber).toBe(gameNumber)
      room.finishRound()
    }
  })

  test('every table is told at a steady rate, and only to those who have asked', async () => {
    const room = inRound(14)
    const [television, script] = [room.connect(null, { overview: true }), room.connect()]
    for (const guest of room.guests) guest.play()
    await room.clock.advance(OVERVIEW_MS)
    const told = ({ inbox }) => inbox.filter(({ type }) => type === 'tables').length
    expect([television, script, room.owner].map(told)).toEqual([1, 0, 0])
    expect(television.tables.map(({ phase }) => phase)).toEqual(['play', 'play', 'play'])
  })
})

describe('a prediction', () => {
  /** Table 1 has finished, and the others play on. */
  function withIdlers() {
    const room = inRound(14)
    room.owner.ask({ type: 'callTime', table: 1 })
    const predict = (guest, player, more) => guest.ask({ type: 'predict', game: 2, player, ...more })
    return { room, predict, idle: guestsAt(room, 1), playing: guestsAt(room, 2).map(idOf) }
  }

  test('is made once, by someone with no cards to play, about someone who has', () => {
    const { room, predict, idle, playing } = withIdlers()
    expect(predict(guestsAt(room, 3)[0], playing[0])).toBe('stillPlaying')
    expect(predict(idle[0], idOf(idle[1]))).toBe('noSuchPlayer')
    expect(predict(idle[0], playing[0], { game: 1 })).toBe('noPrediction')
    expect([playing[0], playing[0], playing[1]].map((player) => predict(idle[0], player))).toEqual([
      null,
      null,
      'noPrediction',
    ])
    idle[0].ask({ type: 'watch', table: 2 })
    idle[2].ask({ type: 'watch', table: 2 })
    predict(idle[2], playing[2])
    expect(idle[2].view.you.prediction).toBe(playing[2])
    expect([idle[0].view.you.prediction, idle[0].view.you.mayPredict]).toEqual([playing[0], undefined])
    guestsAt(room, 2)[0].ask({ type: 'leave' })
    expect(predict(idle[1], playing[0])).toBe('noPrediction')
  })

  test('is right about someone who walks out and joins again', () => {
    const { room, predict, idle } = withIdlers()
    const [leaver] = guestsAt(room, 2).filter((guest) => guest !== room.owner)
    predict(idle[0], idOf(leaver))
    for (const request of [{ type: 'leave' }, { type: 'join', name: 'Back' }]) leaver.ask(request)
    room.finishRound()
    expect(room.owner.view.evening.predictors).toMatchObject([{ id: idOf(idle[0]), right: 1 }])
  })

  test('wins an award and no points, for a watcher too, who keeps it on joining', () => {
    const [{ room, predict, playing }, twin] = [withIdlers(), withIdlers()]
    const watchers = playing.map(() => room.connect())
    expect(predict(watchers[0], playing[0])).toBe('nameMissing')
    for (const [index, watcher] of watchers.entries())
      expect(predict(watcher, playing[index], { name: `W${index}` })).toBeNull()
    for (const party of [room, twin.room]) party.finishRound()

    const { players, match } = room.party.state.tables[1]
    const right = playing.indexOf(players[match.game.places.at(-1)])
    const { predictors, awards, standings } = room.owner.view.evening
    expect(predictors.map(({ right }) => right)).toEqual([1, 0, 0, 0, 0])
    expect(standings).toEqual(twin.room.owner.view.evening.standings)
    watchers[right].ask({ type: 'join', name: 'Now playing' })
    expect([predictors[0].name, awards.at(-1)]).toMatchObject([
      `W${right}`,
      { kind: 'prediction', player: idOf(watchers[right]), size: 1 },
    ])
  })
})
