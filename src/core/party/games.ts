// What starting, playing, pausing and taking back a game mean to the party.
import { type Random, shuffled } from '@core/base/random'
import { fail, must, ok } from '@core/base/result'
import { seededRandom } from '@core/bots/seeded'
import { begin } from '@core/engine/match'
import { hasTooManyNotLast } from '@core/rules/conflicts'
import { fullDeck, MIN_PLAYERS } from '@core/rules/options'
import { rulesFor } from '@core/rules/presets'
import {
  finishWithBots,
  lastMoveOf,
  receiveMove,
  type SentMove,
  type StackCards,
  takeBackTo,
} from '@core/table/moves'
import { isInPlay, type TableState } from '@core/table/state'
import { withEveningOn, withGame } from './evening'
import { dealerOf } from './dealer'
import { dealtIn } from './person'
import { policyOf } from './shared/policy'
import {
  type Change,
  type PartyState,
  people,
  personWith,
  type Player,
  playersAt,
  replacePlayer,
  replaceTable,
  seatedPeople,
  seatWith,
  type TableSeat,
} from './state'

export function start(lobby: PartyState, random: Random): Change {
  if (hasTooManyNotLast(lobby.rules)) return fail('tooManyNotLast')
  return lobby.seats.length < MIN_PLAYERS
    ? fail('tooFewPlayers')
    : ok(dealTables(lobby, [lobby.seats], random))
}

/** Deals a game to each of these groups, which together are everyone in `seats`. */
export function dealTables(lobby: PartyState, groups: Player[][], random: Random): PartyState {
  const shuffling = lobby.seed === undefined ? random : seededRandom(lobby.seed)
  const tables = groups.map((group, index): TableState => {
    const rules = rulesFor(lobby.rules, group.length)
    const players = group.map(({ name }) => name)
    const deck = shuffled(fullDeck(rules), shuffling)
    return {
      gameNumber: lobby.gameNumber + index + 1,
      players: group.map(({ id }) => id),
      match: begin({ rules, players, dealer: dealerOf(lobby, group), deck }),
      paused: null,
    }
  })
  const seats = groups.flat().map((player) => (player.kind === 'person' ? dealtIn(player) : player))
  const party = withEveningOn({ ...lobby, seats })
  return {
    ...party,
    evening: { ...party.evening, tables: tables.length > 1 ? tables.length : undefined },
    tables,
    gameNumber: lobby.gameNumber + tables.length,
    nextDealer: must(tables[0]).match.record.dealer + 1,
    losersToDeal: undefined,
  }
}

/** The party after a move at one of its tables. If that ended the game, it is scored. */
export function afterMove(state: PartyState, table: TableState): PartyState {
  if (state.tables.includes(table)) return state
  const { keepsScore, takesBack } = policyOf(state)
  const moved = replaceTable(state, table)
  if (isInPlay(table) || !keepsScore) return moved
  return { ...withGame(moved, table), ...(takesBack && { eveningBefore: state.evening }) }
}

export function playMove(
  state: PartyState,
  at: TableSeat | null,
  sent: SentMove,
  stack?: StackCards,
): Change {
  if (!at) return fail('noGame')
  const moved = receiveMove(at.table, at.seat, sent, stack)
  return moved.ok ? ok(afterMove(state, moved.value)) : moved
}

/** Finishes at once a game in which only bots hold cards, for the one person in it, who is out. */
export function playOut(state: PartyState, at: TableSeat | null, random: Random): Change {
  if (!at || !isInPlay(at.table)) return fail('noGame')
  const { table, seat } = at
  const people = playersAt(state, table).filter(({ kind }) => kind === 'person')
  if (people.length > 1 || !table.match.game.places.includes(seat)) return fail('gameInProgress')
  return ok(afterMove(state, finishWithBots(table, random)))
}

/** The step at which this seat chose its last move, or null if that cannot be gone back to. */
export function stepBack(state: PartyState, at: TableSeat | null): number | null {
  if (!at || !policyOf(state).takesBack) return null
  // The standings of an evening that has ended are final.
  if (!isInPlay(at.table) && (!state.eveningBefore || state.evening.isOver)) return null
  return lastMoveOf(at.table, at.seat)
}

/** Undoes a seat's last move and all that followed it, the scoring included. */
export function takeBack(state: PartyState, at: TableSeat | null): Change {
  const step = stepBack(state, at)
  if (!at || step === null) return fail('noTakeBack')
  const earlier = takeBackTo(at.table, step)
  if (!earlier.ok) return earlier
  return ok(replaceTable(isInPlay(at.table) ? state : unscored(state, at.table), earlier.value))
}

function unscored({ eveningBefore, ...state }: PartyState, table: TableState): PartyState {
  const winner = must(playersAt(state, table)[must(table.match.game.places[0])])
  return { ...replacePlayer(state, { ...winner, wins: winner.wins - 1 }), evening: must(eveningBefore) }
}

/** Anyone who is playing may pause their own game or let it go on, and the owner may do so at any table. */
export function pause(state: PartyState, table: TableState, device: string, isPausing: boolean): Change {
  if (seatWith(state, device)?.table !== table && device !== state.owner) return fail('notSeated')
  if (isPausing === (table.paused !== null)) return ok(state)
  const paused = isPausing ? { player: personWith(state, device)?.id ?? null } : null
  return ok(replaceTable(state, { ...table, paused }))
}

/** A pause ends with its game, and when whoever asked for it has left. A locked phone does not end it. */
export function withLivePauses(state: PartyState): PartyState {
  const hasLeft = (player: number | null): boolean =>
    player !== null && !people(state).some(({ id }) => id === player)
  return state.tables
    .filter((table) => table.paused && (!isInPlay(table) || hasLeft(table.paused.player)))
    .reduce((live, table) => replaceTable(live, { ...table, paused: null }), state)
}

export function handToBot(state: PartyState, id: number): Change {
  if (!policyOf(state).isShared) return fail('noStandIns')
  if (!seatedPeople(state).some((person) => person.id === id)) return fail('noSuchPlayer')
  return ok(state.handedOver.includes(id) ? state : { ...state, handedOver: [...state.handedOver, id] })
}
