// A party that outnumbers one table's seats plays in rounds, at several tables at once.
import { type Random, shuffled } from '@core/base/random'
import { fail, ok } from '@core/base/result'
import { hasTooManyNotLast } from '@core/rules/conflicts'
import { MIN_PLAYERS } from '@core/rules/options'
import { lobbyLimit } from '@core/rules/presets'
import { finishWithBots } from '@core/table/moves'
import { isInPlay } from '@core/table/state'
import { withEveningOn } from './evening'
import { afterMove, dealTables, start } from './games'
import { allBots, splits, withoutVanished } from './lobby'
import { announce } from './news'
import { inGroups, pairUp } from './pairing'
import type { Person } from './person'
import type { Evening } from './shared/evening'
import { policyOf } from './shared/policy'
import { tableSizes } from './shared/table-sizes'
import type { TableView } from './shared/view'
import { type Change, claimBy, hasVanished, type PartyState, people, type Player } from './state'

/** Deals what `start` asks for. Anyone who has vanished is left out, unless `withAway`. */
export function startRound(
  lobby: PartyState,
  { split = splits(lobby), withAway = false }: { split?: boolean; withAway?: boolean },
  random: Random,
): Change {
  const isFinal = lobby.evening.finals?.stage === 'due' && !lobby.evening.isOver
  if (!policyOf(lobby).isShared || !(split || isFinal))
    return start(withAway ? lobby : withoutVanished(lobby), random)
  if (hasTooManyNotLast(lobby.rules)) return fail('tooManyNotLast')

  const party = withEveningOn(lobby)
  const dealt = peopleToDeal(party, withAway)
  const waiting = people(party).filter((person) => !dealt.includes(person))
  const bots = allBots(party)
  if (dealt.length + bots.length < MIN_PLAYERS) return fail('tooFewPlayers')
  const sizes = tableSizes(dealt.length + bots.length, lobbyLimit(party.rules))
  const groups = isFinal
    ? inGroups(byStanding(party.evening, [...dealt, ...bots]), sizes).map((group) => shuffled(group, random))
    : pairUp<Player>({ people: dealt, bots }, sizes, timesMet(party.evening), random)
  const evening: Evening = isFinal ? { ...party.evening, finals: { stage: 'playing' } } : party.evening
  return ok(dealTables({ ...party, evening, waiting, benched: [] }, groups, random))
}

function peopleToDeal(state: PartyState, withAway: boolean): Person[] {
  return people(state).filter(
    (person) => !claimBy(state, person.device) && (withAway || !hasVanished(state, person)),
  )
}

/** Who would sit at the first and the last table, if the finals that are due were dealt now. */
export function finalists(state: PartyState): TableView['finalists'] {
  if (state.evening.finals?.stage !== 'due') return undefined
  const players = byStanding(state.evening, [...peopleToDeal(state, false), ...allBots(state)])
  const ids = players.map(({ id }) => id)
  const groups = inGroups(ids, tableSizes(ids.length, lobbyLimit(state.rules)))
  return { title: groups[0] ?? [], hat: groups.at(-1) ?? [] }
}

function timesMet({ standings }: Evening): (a: Player, b: Player) => number {
  const lines = new Map(standings.map((line) => [line.id, line.ahead]))
  return (a, b) => (lines.get(a.id)?.[b.id] ?? 0) + (lines.get(b.id)?.[a.id] ?? 0)
}

/** Best first, counting what each is owed for the games that they have missed. */
function byStanding({ standings, par }: Evening, players: Player[]): Player[] {
  const rankOf = ({ id }: Player): number => standings.findIndex((line) => line.id === id)
  function pointsOf(player: Player): number {
    const { points = 0, parSeen = 0 } = standings[rankOf(player)] ?? {}
    return points + par - parSeen
  }
  const order = (player: Player): number => (rankOf(player) < 0 ? standings.length : rankOf(player))
  return players.toSorted((a, b) => pointsOf(b) - pointsOf(a) || order(a) - order(b))
}

/** Bots finish a slow table's game at once, so that the round can end. */
export function callTime(state: PartyState, number: number, random: Random): Change {
  const table = state.tables[number - 1]
  if (!table || state.tables.length < 2) return fail('noSuchTable')
  if (!isInPlay(table)) return fail('noGame')
  return ok(
    announce(afterMove(state, finishWithBots(table, random)), { kind: 'timeCalled', game: table.gameNumber }),
  )
}
