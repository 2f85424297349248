import { fail, must, ok } from '@core/base/result'
import type { Match } from '@core/engine/match'
import { isInPlay, type TableState } from '@core/table/state'
import { featsIn } from './awards'
import { withForfeitsCounted } from './forfeits'
import { judged, withPredictors } from './predictions'
import {
  type Award,
  AWARDS,
  type Evening,
  finishingOrder,
  isReached,
  MOST_STANDINGS,
  newEvening,
  POINTS_FOR_A_WIN,
  pointsFor,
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

const POINTS_FOR_A_MISSED_GAME = POINTS_FOR_A_WIN / 2

const bestFirst = (a: Standing, b: Standing): number =>
  b.points - a.points || b.played - a.played || b.wins - a.wins

/**
 * The party with a finished game scored, and with its round ended if this was the last table. Whoever walked out gets no
 * points. A missed game is counted once its player plays again.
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
  const par = evening.par + POINTS_FOR_A_MISSED_GAME

  const scored = order.map((player, place): Standing => {
    const before = standingOf(evening, player)
    const hasWalkedOut = leavers.includes(seats.indexOf(player))
    const behind = hasWalkedOut ? [] : order.slice(place + 1)
    const [gained, credit] = [hasWalkedOut ? 0 : pointsFor(place, order.length), evening.par - before.parSeen]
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
  const stayed = order.filter((player) => !leavers.includes(seats.indexOf(player)))
  const finals = finalsAfter(state, table, order, stayed.at(-1) ?? fool)
  const predictors = judged(state, table, fool.id)
  const scoredState = {
    ...changePlayers(state, (known) => (isWinner(known) ? { ...known, wins: known.wins + 1 } : known)),
    evening: withPredictors({ ...evening, standings, awards, finals }, predictors),
  }
  return isPlaying(state)
    ? scoredState
    : withRoundEnded(scoredState, state.tables.length > 1 ? undefined : fool.id)
}

/** The first table of the finals decides the title, and the last the hat. */
function finalsAfter(
  { evening: { finals }, tables }: PartyState,
  table: TableState,
  order: Player[],
  loser: Player,
): Evening['finals'] {
  if (finals?.stage !== 'playing') return finals
  return {
    ...finals,
    ...(table === tables[0] && { title: order.map(({ id }) => id) }),
    ...(table === tables.at(-1) && { hat: loser.id }),
  }
}

/** After a round at several tables, the hat goes to whichever of their losers stands lowest. */
function withRoundEnded(state: PartyState, loser?: number): PartyState {
  const { evening } = state
  const games = evening.games + 1
  const lowest = evening.standings.findLast(({ lastGame, gained }) => lastGame === games && gained === 0)
  const isDecided = evening.finals?.title !== undefined && evening.finals.hat !== undefined
  const finals: Evening['finals'] =
    evening.finals && (isDecided ? { ...evening.finals, stage: 'played' } : { stage: 'due' })
  const fool = finals?.hat ?? loser ?? lowest?.id ?? evening.fool
  return {
    ...state,
    evening: {
      ...evening,
      games,
      par: evening.par + POINTS_FOR_A_MISSED_GAME,
      finals,
      fool,
      isOver: isDecided,
    },
  }
}

/** The games of a round that have ended stand, and the rest count as missed. Finals that were cut short are due again. */
export function withRoundAbandoned(state: PartyState): PartyState {
  if (!state.tables.every(isInPlay)) return withRoundEnded(state)
  return state.evening.finals ? { ...state, evening: { ...state.evening, finals: { stage: 'due' } } } : state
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
  if (evening.isOver || isPlaying(state)) return state
  if (evening.finals) return settings.finals ? state : over(state)
  return isReached(settings.goal, evening) ? ended(state) : state
}

/** Asked while finals are due, it does without them. */
export function endEvening(state: PartyState): Change {
  if (isPlaying(state)) return fail('gameInProgress')
  if (state.evening.games === 0) return fail('noGame')
  if (state.evening.isOver) return ok(state)
  return ok(state.evening.finals ? over(state) : ended(state))
}

const over = (state: PartyState): PartyState => ({
  ...state,
  evening: { ...state.evening, isOver: true, finals: undefined },
})

/** Where the owner wants finals, a party that plays at several tables has them still to play. */
function ended(state: PartyState): PartyState {
  const { evening, settings } = state
  return settings.finals && evening.tables
    ? { ...state, evening: { ...evening, finals: { stage: 'due' } } }
    : over(state)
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
    predictors: undefined,
    forfeits: undefined,
    standings: evening.standings.map((standing) => ({ ...standing, ahead: {} })),
  }
}

/** The evening with all that was scored under the id `from` on the line of `into`, who has turned out to be the same person. */
export function withLinesMerged(before: Evening, from: number, into: Player): Evening {
  const predicted = before.predictors?.filter(({ id }) => id === from) ?? []
  const forfeited = before.forfeits?.filter(({ id }) => id === from) ?? []
  const isOther = ({ id }: { id: number }): boolean => id !== from
  const moved = <Line>(line: Line): Line => ({ ...line, id: into.id, name: into.name })
  const rest = {
    ...before,
    predictors: before.predictors?.filter(isOther),
    forfeits: before.forfeits?.filter(isOther),
  }
  const evening = forfeited.map(moved).reduce(withForfeitsCounted, withPredictors(rest, predicted.map(moved)))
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
      latest.lastGame,
      total((line) => line.played),
    ),
    wins: total((line) => line.wins),
    losses: total((line) => line.losses),
    ahead: aheadOver(own, into.id),
  }
  const { finals } = evening
  const others = evening.standings
    .filter((line) => !own.includes(line))
    .map((line) => ({ ...line, ahead: aheadOver([line], line.id) }))
  return {
    ...evening,
    standings: [...others, merged].sort(bestFirst),
    awards: evening.awards.map((award) => ({ ...award, player: renamed(award.player) })),
    finals: finals && {
      ...finals,
      title: finals.title?.map(renamed),
      hat: finals.hat && renamed(finals.hat),
    },
    fool: evening.fool === null ? null : renamed(evening.fool),
  }
}
