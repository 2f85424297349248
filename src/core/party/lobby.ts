import { isSameName } from '@core/base/names'
import { type Random, shuffled } from '@core/base/random'
import { fail, must, ok } from '@core/base/result'
import type { BotLevel } from '@core/bots/shared/levels'
import { lobbyLimit, type Rules } from '@core/rules/presets'
import { announce } from './news'
import type { Person } from './person'
import { policyOf } from './shared/policy'
import {
  type Change,
  claimBy,
  hasVanished,
  isInLobby,
  isPlaying,
  type PartyState,
  people,
  type Player,
  replacePlayer,
  type SeatedBot,
  seatedPeople,
} from './state'

const BOT_NAMES = ['Otter', 'Magpie', 'Badger', 'Heron', 'Lynx', 'Puffin', 'Marten', 'Wren', 'Stoat', 'Ibex']

/**
 * The people whom the next game has cards for: in order of arrival, but those who are here before those who
 * have vanished. Someone who is asking for their old seat does not get a second one.
 */
export function nextToPlay(state: PartyState): Person[] {
  return people(state)
    .filter((person) => !claimBy(state, person.device))
    .sort((a, b) => Number(hasVanished(state, a)) - Number(hasVanished(state, b)))
    .slice(0, lobbyLimit(state.rules))
}

/** Clears the game away: caretakers go, people sit down as far as there is room, and bots fill what is left. */
export function toLobby(state: PartyState, playing = nextToPlay(state)): PartyState {
  const allBots = [...state.seats.filter(isRegularBot), ...state.benched]
  const bots = allBots.slice(0, lobbyLimit(state.rules) - playing.length)
  const isDealtIn = (player: Player): boolean => [...playing, ...bots].includes(player)
  // Alone with bots, a person heads the list.
  const inOrder = policyOf(state).keepsOpponents
    ? [...state.waiting, ...state.seats, ...state.benched]
    : [...state.seats, ...state.benched, ...state.waiting]
  return withDistinctBots({
    ...state,
    seats: inOrder.filter(isDealtIn).map(withoutCards),
    waiting: people(state)
      .filter((person) => !isDealtIn(person))
      .map(withoutCards),
    benched: allBots.slice(bots.length),
    handedOver: isInLobby(state) ? state.handedOver : [],
    tables: [],
  })
}

/** Those who have vanished wait for a later game, and keep their score. */
export function withoutVanished(lobby: PartyState): PartyState {
  return toLobby(
    lobby,
    nextToPlay(lobby).filter((person) => !hasVanished(lobby, person)),
  )
}

const withoutCards = <Seated extends Player>(player: Seated): Seated =>
  'dealtTo' in player && player.dealtTo ? { ...player, dealtTo: undefined } : player

const isRegularBot = (player: Player): player is SeatedBot => player.kind === 'bot' && !player.caretaker

/** In the lobby, seats follow at once from who has come and gone. A game keeps its own. */
export const reseated = (state: PartyState): PartyState => (isInLobby(state) ? toLobby(state) : state)

export function abandon(state: PartyState): PartyState {
  return toLobby(isPlaying(state) ? announce(state, { kind: 'abandoned', game: state.gameNumber }) : state)
}

/** A bot gives its name up to a person who has the same. */
function withDistinctBots(lobby: PartyState): PartyState {
  const namesake = lobby.seats
    .filter(isRegularBot)
    .findLast((bot) => lobby.seats.some((other) => other !== bot && isSameName(other.name, bot.name)))
  return namesake ? withDistinctBots(replacePlayer(lobby, { ...namesake, name: freeBotName(lobby) })) : lobby
}

function freeBotName({ seats }: PartyState): string {
  return must(BOT_NAMES.find((name) => !seats.some((player) => isSameName(player.name, name))))
}

export function setRules(lobby: PartyState, rules: Rules): Change {
  if (seatedPeople(lobby).length > lobbyLimit(rules)) return fail('tooManyPeople')
  return ok(toLobby({ ...lobby, rules }))
}

export function reseat(lobby: PartyState, order: number[] | null, random: Random): Change {
  if (!order) return ok({ ...lobby, seats: shuffled(lobby.seats, random) })
  // Someone may have come or gone since the order was chosen. A newcomer stays at the end.
  const placeOf = ({ id }: Player): number => (order.includes(id) ? order.indexOf(id) : order.length)
  return ok({ ...lobby, seats: lobby.seats.toSorted((a, b) => placeOf(a) - placeOf(b)) })
}

export function addBot(lobby: PartyState, level: BotLevel): Change {
  if (lobby.seats.length >= lobbyLimit(lobby.rules)) return fail('tableFull')
  const name = freeBotName(lobby)
  // A bot that has played this evening comes back to its own line of the standings.
  const isGone = (id: number): boolean =>
    ![...lobby.seats, ...lobby.benched].some((player) => player.id === id)
  const { id = lobby.nextPlayerId, wins = 0 } =
    lobby.evening.standings.find((line) => line.level !== null && line.name === name && isGone(line.id)) ?? {}
  const bot: Player = { kind: 'bot', id, name, wins, level, caretaker: false }
  return ok({ ...lobby, seats: [...lobby.seats, bot], nextPlayerId: Math.max(lobby.nextPlayerId, id + 1) })
}

/** The bench is cleared too, or another bot would step straight into its place. */
export function removeBot(lobby: PartyState, id: number): Change {
  return ok({ ...lobby, seats: lobby.seats.filter((player) => player.id !== id), benched: [] })
}

export function setLevel(lobby: PartyState, id: number, level: BotLevel): Change {
  const bot = lobby.seats.find((player) => player.id === id)
  return bot?.kind === 'bot' ? ok(replacePlayer(lobby, { ...bot, level })) : fail('noSuchPlayer')
}
