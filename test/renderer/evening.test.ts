import { describe, expect, it } from 'vitest'
import { reportAt } from '@core/library/shared/evenings'
import { finaleSteps } from '@renderer/features/evening/finale-steps'
import { layOutStandings } from '@renderer/features/evening/standings-layout'
import { eveningToKeepAt, finishedGameAt } from '@renderer/features/history/finished-game'
import { loadFurtherWords } from '@renderer/locales/i18n'
import { partyOf } from '../support/parties'

await loadFurtherWords()

/** All that an app would hand to its history, from every view that it has been sent. */
const keptBy = ({ inbox }, keep) => inbox.flatMap(({ table }) => (table && keep(table)) ?? [])

describe('what is kept of a round', () => {
  function twoRounds() {
    const party = partyOf(14)
    party.split()
    party.finishRound()
    party.split()
    const guest = party.guests[5]
    const { own } = guest.view.round
    const [latecomer] = party.seat('Zed')
    party.owner.ask({ type: 'callTime', table: own })
    const ownGame = guest.view.gameNumber
    for (const watching of [guest, latecomer])
      expect(watching.ask({ type: 'watch', table: (own % 3) + 1 })).toBeFalsy()
    party.finishRound()
    return { party, guest, latecomer, ownGame }
  }

  it('is the whole evening, for someone who watches another table or waits as the round ends', () => {
    const { party, guest, latecomer } = twoRounds()
    for (const keeper of [guest, latecomer]) {
      const evenings = keptBy(keeper, eveningToKeepAt).map(({ evening }) => evening)
      expect(evenings.at(-1)).toEqual(party.party.state.evening)
      expect(evenings.filter(({ awards }) => awards.length === 0)).toEqual([])
    }
    expect(eveningToKeepAt(party.connect().view)).toBeNull()
  })

  it('is each player’s own game, and no other', () => {
    const { guest, latecomer, ownGame } = twoRounds()
    const games = keptBy(guest, finishedGameAt)
    expect(new Set(games.map(({ id }) => id)).size).toBe(2)
    expect(games.at(-1).id).toBe(`test-${ownGame}`)
    expect(games.map(({ record, seat }) => record.players[seat])).toEqual(games.map(() => 'Femi'))
    expect(keptBy(latecomer, finishedGameAt)).toEqual([])
    // The app that hosts is given the record of any table that it looks at.
    const { round } = guest.view
    expect(finishedGameAt({ ...guest.view, round: { ...round, table: (round.own % 3) + 1 } })).toBeNull()
  })
})

describe('the finale', () => {
  it('names the finalists who are then dealt in, and follows the finals and not the points', () => {
    const party = partyOf(14, { settings: { goal: { games: 1 }, finals: true } })
    party.split()
    party.finishRound()
    const { title, hat } = party.owner.view.finalists
    party.split()
    const { tables } = party.party.state
    expect([tables[0], tables[2]].map(({ players }) => new Set(players))).toEqual([
      new Set(title),
      new Set(hat),
    ])
    party.finishRound()

    const { finals, standings } = party.owner.view.evening
    const nameOf = (id) => standings.find((line) => line.id === id).name
    const steps = finaleSteps(reportAt(party.owner.view)).slice(-4)
    expect(steps.map(({ name }) => name)).toEqual(
      [finals.hat, ...finals.title.slice(0, 3).reverse()].map(nameOf),
    )
    expect(steps.at(-1).detail).toBe('Won in the final')
  })

  it('gives a watcher the best predictor’s award, and shows a loser in second place once', async () => {
    const party = partyOf(2, { settings: { goal: { games: 1 } } })
    party.owner.ask({ type: 'start' })
    await party.playUntil()
    const report = reportAt(party.owner.view)
    const evening = {
      ...report.evening,
      predictors: [{ id: 9, name: 'Gran', made: 1, right: 1 }],
      awards: [{ kind: 'prediction', player: 9, game: 1, size: 1 }],
    }
    expect(finaleSteps({ ...report, evening })).toMatchObject([
      { kind: 'opening' },
      { title: 'Best predictor', name: 'Gran' },
      { kind: 'loser' },
      { kind: 'first' },
    ])
  })
})

it('sets fifty lines of the standings in columns, at a size that a room can read', () => {
  expect(layOutStandings(6, 800, 800, 32)).toMatchObject({ columns: 1, fontSize: 32 })
  const { columns, rows, fontSize } = layOutStandings(50, 860, 800, 32)
  expect([columns, rows]).toEqual([3, 17])
  expect(fontSize).toBeGreaterThan(18)
})
