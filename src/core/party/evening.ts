import { fail, must, ok } from '@core/base/result'
import type { Match } from '@core/engine/match'
import type { TableState } from '@core/table/state'
import { featsIn } from './awards'
import {
  type Award,
  AWARDS,
  type Evening,
  finishingOrder,
  isReached,
  MOST_STANDINGS,
  newEvening,
  type Standing,
} from './shared/evening'
import {
  type Change,
  changePlayers,
  isPlaying,
  type PartyState,
  type Player,
  playersAt,
  walkedOut,
} from './state'

/** Two, so that the middle of any table is a whole number. */
const POINTS_A_PLACE = 2

const bestFirst = (a: Standing, b: Standing): number =>
  b.points - a.points || b.played - a.played || b.wins - a.wins

/**
 * The party with a finished game scored. A player gets points for each one that they finish ahead of, and none if they
 * walked out. A missed game counts as a middle place, once they play again.
 */
export function withGame(state: PartyState, table: TableState): PartyState {
  const { evening } = state
  const { match } = table
  const players = playersAt(state, table)
  const seats = players.map((player) =>
    player.kind === 'bot' ? { ...player, id: player.scoresAs ?? player.id } : player,
  )
  const leavers = walkedOut(state, table)
  const order = finishingOrder(match.game.places, leavers).map((seat) => must(seats[seat]))
  const [winner, fool] = [must(order[0]), must(order.at(-1))]
  const games = evening.games + 1
  const par = evening.par + (POINTS_A_PLACE * (order.length - 1)) / 2

  const scored = order.map((player, place): Standing => {
    const before = standingOf(evening, player)
    const hasWalkedOut = leavers.includes(seats.indexOf(player))
    const behind = hasWalkedOut ? [] : order.slice(place + 1)
    const [gained, credit] = [POINTS_A_PLACE * behind.length, evening.par - before.parSeen]
    return {
      ...before,
      points: before.points + credit + gained,
      credit: before.credit + credit,
      gained,
      lastGame: games,
      walkedOut: hasWalkedOut || undefined,
      played: before.played + 1,
      wins: before.wins + Number(player === winner),
      losses: before.losses + Number(player === fool),
      ahead: {
        ...before.ahead,
        ...Object.fromEntries(behind.map(({ id }) => [id, (before.ahead[id] ?? 0) + 1])),
      },
      parSeen: par,
    }
  })
  const absent = evening.standings.filter(({ id }) => !order.some((player) => player.id === id))
  // The sort is stable, so what these leave level goes by the latest game.
  const standings = [...scored, ...absent.slice(0, MOST_STANDINGS - scored.length)].sort(bestFirst)
  const awards = awardsAfter(evening, seats, leavers, match)
  const isWinner = (known: Player): boolean =>
    known.id === winner.id || known === players[seats.indexOf(winner)]
  return {
    ...changePlayers(state, (known) => (isWinner(known) ? { ...known, wins: known.wins + 1 } : known)),
    evening: { ...evening, games, par, standings, awards, fool: fool.id },
  }
}

function standingOf({ standings }: Evening, player: Player): Standing {
  const known = standings.find(({ id }) => id === player.id)
  if (known && player.kind === 'bot' && player.caretaker) return known
  const isBot = player.kind === 'bot' && !player.caretaker
  return {
    ...{ points: 0, credit: 0, gained: 0, lastGame: 0, played: 0, wins: 0, losses: 0, ahead: {}, parSeen: 0 },
    ...known,
    id: player.id,
    name: player.name,
    level: isBot ? player.level : null,
    character: player.character,
  }
}

/** An award changes hands only when it is bettered. What a bot did with a leaver's cards earns none. */
function awardsAfter({ awards, games }: Evening, seats: Player[], leavers: number[], match: Match): Award[] {
  const earned = featsIn(match)
    .filter(({ seat }) => !leavers.includes(seat))
    .map(({ seat, ...feat }): Award => ({ ...feat, player: must(seats[seat]).id, game: games + 1 }))
  const all = [...awards, ...earned].sort((a, b) => b.size - a.size)
  return AWARDS.flatMap((kind) => all.find((award) => award.kind === kind) ?? [])
}

/** An evening ends as soon as its goal is met and no game is being played, whether by a game or by a lower goal. */
export function withGoalKept(state: PartyState): PartyState {
  const { evening, settings } = state
  const isDue = !evening.isOver && !isPlaying(state) && isReached(settings.goal, evening)
  return isDue ? { ...state, evening: { ...evening, isOver: true } } : state
}

export function endEvening(state: PartyState): Change {
  if (isPlaying(state)) return fail('gameInProgress')
  if (state.evening.games === 0) return fail('noGame')
  return ok(state.evening.isOver ? state : { ...state, evening: { ...state.evening, isOver: true } })
}

/** The deal after an evening's end begins the next. Only the hat carries over. */
export function withEveningOn(state: PartyState): PartyState {
  const { isOver, number, fool } = state.evening
  if (!isOver) return state
  return {
    ...changePlayers(state, (known) => ({ ...known, wins: 0 })),
    evening: newEvening(number + 1, fool),
  }
}

/** What is sent with every move: without what only the end of a game shows. */
export function inBrief(evening: Evening): Evening {
  return {
    ...evening,
    awards: [],
    standings: evening.standings.map((standing) => ({ ...standing, ahead: {} })),
  }
}

/** The evening with all that was scored under the id `from` on the line of `into`, who has turned out to be the same person. */
export function withLinesMerged(evening: Evening, from: number, into: Player): Evening {
  const renamed = (id: number): number => (id === from ? into.id : id)
  const own = evening.standings.filter(({ id }) => renamed(id) === into.id)
  const [latest] = own.toSorted((a, b) => b.lastGame - a.lastGame)
  if (!latest || !own.some(({ id }) => id === from)) return evening

  const total = (count: (line: Standing) => number): number => own.reduce((sum, line) => sum + count(line), 0)
  // Only a game that neither of them played was missed.
  const credit = Math.max(0, latest.parSeen - total((line) => line.parSeen - line.credit))
  function aheadOver(lines: Standing[], self: number): Standing['ahead'] {
    const ahead: Standing['ahead'] = {}
    for (const [key, times] of lines.flatMap((line) => Object.entries(line.ahead))) {
      const id = renamed(Number(key))
      if (id !== self) ahead[id] = (ahead[id] ?? 0) + times
    }
    return ahead
  }
  const merged: Standing = {
    ...latest,
    id: into.id,
    name: into.name,
    points: total((line) => line.points - line.credit) + credit,
    credit,
    played: Math.min(
      evening.games,
      total((line) => line.played),
    ),
    wins: total((line) => line.wins),
    losses: total((line) => line.losses),
    ahead: aheadOver(own, into.id),
  }
  const others = evening.standings
    .filter((line) => !own.includes(line))
    .map((line) => ({ ...line, ahead: aheadOver([line], line.id) }))
  return {
    ...evening,
    standings: [...others, merged].sort(bestFirst),
    awards: evening.awards.map((award) => ({ ...award, player: renamed(award.player) })),
    fool: evening.fool === null ? null : renamed(evening.fool),
  }
}
