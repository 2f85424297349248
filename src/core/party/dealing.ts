import { type Random, shuffled } from '@core/base/random'
import { fail, ok } from '@core/base/result'
import { normal } from '@core/bots/normal'
import { playMatch } from '@core/bots/play-game'
import { seededRandom } from '@core/bots/seeded'
import { advance, begin, type Match } from '@core/engine/match'
import type { Move, SeatMove } from '@core/engine/shared/moves'
import { fullDeck, MIN_PLAYERS } from '@core/rules/options'
import { rulesFor } from '@core/rules/presets'
import { epochOf } from '@core/table/taking-back'
import { withEveningOn, withGame } from './evening'
import { dealtIn } from './person'
import { policyOf } from './shared/policy'
import type { RequestOf } from './shared/requests'
import { type Change, isPlaying, seatedPeople, type PartyState } from './state'

export function start(lobby: PartyState, random: Random): Change {
  const players = lobby.seats.map((player) => player.name)
  if (players.length < MIN_PLAYERS) return fail('tooFewPlayers')

  const rules = rulesFor(lobby.rules, players.length)
  const dealer = lobby.nextDealer % players.length
  const deck = shuffled(fullDeck(rules), lobby.seed === undefined ? random : seededRandom(lobby.seed))
  const match = begin({ rules, players, dealer, deck })
  const table = withEveningOn(lobby)
  const seats = table.seats.map((player) => (player.kind === 'person' ? dealtIn(player) : player))
  return ok({ ...table, seats, match, gameNumber: lobby.gameNumber + 1, nextDealer: dealer + 1 })
}

export function makeMove(state: PartyState, move: SeatMove): Change {
  if (!state.match) return fail('noGame')
  const match = advance(state.match, move)
  return match.ok ? ok(scored(state, match.value)) : match
}

/** Finishes at once a game in which only bots hold cards, for the one person in it, who is out. */
export function playOut(state: PartyState, seat: number, random: Random): Change {
  if (!state.match || !isPlaying(state)) return fail('noGame')
  if (seatedPeople(state).length > 1 || !state.match.game.places.includes(seat)) return fail('gameInProgress')
  const bots = state.seats.map(() => normal)
  return ok(scored(state, playMatch(state.match, bots, random)))
}

function scored(state: PartyState, match: Match): PartyState {
  if (match.game.phase !== 'over') return { ...state, match }
  return { ...withGame(state, match), ...(policyOf(state).takesBack && { eveningBefore: state.evening }) }
}

/**
 * A move that came over the network, and so may be a repeat or out of date. The record itself tells:
 * a repeat finds the same move already made from the same position, even after a restart.
 */
export function receiveMove(
  state: PartyState,
  seat: number,
  { game, epoch = epochOf(state), step, move }: RequestOf<'move'>,
): Change {
  if (!state.match) return fail('noGame')
  const { record, game: now } = state.match
  if (game !== state.gameNumber || epoch !== epochOf(state) || step > now.step) return fail('tooLate')

  const madeSince = record.moves.slice(step).find((made) => made.seat === seat)
  if (madeSince) return isSameMove(madeSince, move) ? ok(state) : fail('tooLate')
  if (now.turn && step < now.turn.since) return fail('tooLate')
  return makeMove(state, { seat, ...move })
}

function isSameMove(a: Move, b: Move): boolean {
  const fields = ['type', 'cards', 'card', 'index', 'player']
  return JSON.stringify(a, fields) === JSON.stringify(b, fields)
}
