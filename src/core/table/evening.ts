import { fail, must, ok } from '@core/base/result'
import type { Replay } from '@core/engine/replay'
import { featsIn } from './feats'
import { type Change, isPlaying, type Player, type TableState } from './state'
import {
  type Award,
  AWARDS,
  type Entrant,
  type Evening,
  type Goal,
  MOST_ENTRANTS,
  newEvening,
} from './terms/evening'

/** Two, so that the middle of any table is a whole number. */
const POINTS_A_PLACE = 2

const gaveUp = (player: Player): boolean => player.kind === 'bot' && player.caretaker && !player.wasOut

/**
 * The evening with one more game. A player gets points for each one that they finish ahead of. Whoever walked out
 * comes last, whatever the bot made of their cards. A missed game counts as a middle place, once they play again.
 */
export function withGame(state: TableState, played: Replay): Evening {
  const { evening, settings } = state
  const seats = state.seats.map((player) =>
    player.kind === 'bot' ? { ...player, id: player.scoresAs ?? player.id } : player,
  )
  const placed = played.game.places.map((seat) => must(seats[seat]))
  const order = [...placed.filter((player) => !gaveUp(player)), ...placed.filter(gaveUp)]
  const games = evening.games + 1
  const par = evening.par + (POINTS_A_PLACE * (order.length - 1)) / 2

  const scored = order.map((player, place): Entrant => {
    const before = entrantFor(evening, player)
    const behind = gaveUp(player) ? [] : order.slice(place + 1)
    const [gained, credit] = [POINTS_A_PLACE * behind.length, evening.par - before.parSeen]
    return {
      ...before,
      points: before.points + credit + gained,
      credit: before.credit + credit,
      gained,
      lastGame: games,
      played: before.played + 1,
      wins: before.wins + Number(player === placed[0] && !gaveUp(player)),
      losses: before.losses + Number(player === placed.at(-1)),
      ahead: {
        ...before.ahead,
        ...Object.fromEntries(behind.map(({ id }) => [id, (before.ahead[id] ?? 0) + 1])),
      },
      parSeen: par,
    }
  })
  const absent = evening.standings.filter(({ id }) => !order.some((player) => player.id === id))
  // The sort is stable, so what these leave level goes by the latest game.
  const standings = [...scored, ...absent.slice(0, MOST_ENTRANTS - scored.length)].sort(
    (a, b) => b.points - a.points || b.played - a.played || b.wins - a.wins,
  )
  const next = {
    ...evening,
    games,
    par,
    standings,
    awards: awardsAfter(evening, seats, played),
    fool: must(placed.at(-1)).id,
  }
  return { ...next, isOver: isReached(settings.goal, next) }
}

function entrantFor({ standings }: Evening, player: Player): Entrant {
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
function awardsAfter({ awards, games }: Evening, seats: Player[], played: Replay): Award[] {
  const earned = featsIn(played)
    .filter(({ seat }) => !gaveUp(must(seats[seat])))
    .map(({ seat, ...feat }): Award => ({ ...feat, player: must(seats[seat]).id, game: games + 1 }))
  const all = [...awards, ...earned].sort((a, b) => b.size - a.size)
  return AWARDS.flatMap((kind) => all.find((award) => award.kind === kind) ?? [])
}

function isReached(goal: Goal | null | undefined, { games, standings }: Evening): boolean {
  if (!goal) return false
  return 'games' in goal ? games >= goal.games : standings.some(({ points }) => points >= goal.points)
}

export function endEvening(state: TableState): Change {
  if (isPlaying(state)) return fail('gameInProgress')
  if (state.evening.games === 0) return fail('noGame')
  return ok(state.evening.isOver ? state : { ...state, evening: { ...state.evening, isOver: true } })
}

/** The deal after an evening's end begins the next. Only the hat carries over. */
export function withEveningOn(state: TableState): TableState {
  const { isOver, number, fool } = state.evening
  if (!isOver) return state
  const level = <Scorer extends { wins: number }>(scorers: Scorer[]): Scorer[] =>
    scorers.map((scorer) => ({ ...scorer, wins: 0 }))
  return {
    ...state,
    evening: newEvening(number + 1, fool),
    seats: level(state.seats),
    waiting: level(state.waiting),
    benched: level(state.benched),
    party: { ...state.party, former: level(state.party.former) },
  }
}

/** What is sent with every move: without what only the end of a game shows. */
export function inBrief(evening: Evening): Evening {
  return {
    ...evening,
    awards: [],
    standings: evening.standings.map((entrant) => ({ ...entrant, ahead: {} })),
  }
}
