import { isSameName } from '@core/base/names'
import { type Random, shuffled } from '@core/base/random'
import { fail, must, ok } from '@core/base/result'
import type { BotLevel } from '@core/bots/shared/levels'
import { lobbyLimit, type Rules } from '@core/rules/presets'
import { losersToDeal } from './dealer'
import { withRoundAbandoned } from './evening'
import { announce } from './news'
import type { Person } from './person'
import { policyOf } from './shared/policy'
import { MOST_BOTS } from './shared/view'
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

export const allBots = (state: PartyState): SeatedBot[] => [
  ...state.seats.filter(isRegularBot),
  ...state.benched,
]

const outnumbersSeats = (state: PartyState): boolean =>
  policyOf(state).isShared && people(state).length > lobbyLimit(state.rules)

/** A party that has played at several tables goes on so, for as long as one table would leave someone out. */
export function splits(state: PartyState): boolean {
  const players = people(state).length + allBots(state).length
  return state.evening.tables !== undefined && players > lobbyLimit(state.rules)
}

/** Whether the party is too large for one table, so that its bench of bots is in use. */
export const isLarge = (state: PartyState): boolean => outnumbersSeats(state) || splits(state)

/** Clears the game away: caretakers go, people sit down as far as there is room, and bots fill what is left. */
export function toLobby(state: PartyState, playing = nextToPlay(state)): PartyState {
  const bots = allBots(state).slice(0, lobbyLimit(state.rules) - playing.length)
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
    benched: allBots(state).slice(bots.length),
    handedOver: isInLobby(state) ? state.handedOver : [],
    tables: [],
    losersToDeal: losersToDeal(state),
    predictions: isInLobby(state) ? state.predictions : [],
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
  return toLobby(
    isPlaying(state)
      ? announce(withRoundAbandoned(state), { kind: 'abandoned', game: state.gameNumber })
      : state,
  )
}

/** A bot gives its name up to a person who has the same. */
function withDistinctBots(lobby: PartyState): PartyState {
  const playing = isLarge(lobby) ? [...lobby.seats, ...lobby.benched, ...lobby.waiting] : lobby.seats
  const namesake = playing
    .filter(isRegularBot)
    .findLast((bot) => playing.some((other) => other !== bot && isSameName(other.name, bot.name)))
  const name = namesake && freeBotName(playing)
  return name ? withDistinctBots(changeBot(lobby, { ...namesake, name })) : lobby
}

function freeBotName(players: Player[]): string | undefined {
  return BOT_NAMES.find((name) => !players.some((player) => isSameName(player.name, name)))
}

function changeBot(lobby: PartyState, bot: SeatedBot): PartyState {
  return {
    ...replacePlayer(lobby, bot),
    benched: lobby.benched.map((other) => (other.id === bot.id ? bot : other)),
  }
}

export function setRules(lobby: PartyState, rules: Rules): Change {
  if (!isLarge(lobby) && seatedPeople(lobby).length > lobbyLimit(rules)) return fail('tooManyPeople')
  return ok(toLobby({ ...lobby, rules }))
}

export function reseat(lobby: PartyState, order: number[] | null, random: Random): Change {
  if (!order) return ok({ ...lobby, seats: shuffled(lobby.seats, random) })
  // Someone may have come or gone since the order was chosen. A newcomer stays at the end.
  const placeOf = ({ id }: Player): number => (order.includes(id) ? order.indexOf(id) : order.length)
  return ok({ ...lobby, seats: lobby.seats.toSorted((a, b) => placeOf(a) - placeOf(b)) })
}

/** A party that is too large for one table takes bots beyond its seats, for when it splits. */
export function addBot(lobby: PartyState, level: BotLevel): Change {
  if (isLarge(lobby))
    return allBots(lobby).length < MOST_BOTS ? ok(toLobby(withBenchedBot(lobby, level))) : fail('tableFull')
  if (lobby.seats.length >= lobbyLimit(lobby.rules)) return fail('tableFull')
  const { bot, nextPlayerId } = newBot(lobby, level, lobby.seats)
  return ok({ ...lobby, seats: [...lobby.seats, bot], nextPlayerId })
}

function withBenchedBot(lobby: PartyState, level: BotLevel): PartyState {
  const { bot, nextPlayerId } = newBot(lobby, level, [...allBots(lobby), ...people(lobby)])
  return { ...lobby, benched: [...lobby.benched, bot], nextPlayerId }
}

function newBot(
  lobby: PartyState,
  level: BotLevel,
  among: Player[],
): { bot: SeatedBot; nextPlayerId: number } {
  // People may have taken every name between them.
  const name = freeBotName(among) ?? must(freeBotName(allBots(lobby)))
  // A bot that has played this evening comes back to its own line of the standings.
  const isGone = (id: number): boolean =>
    ![...lobby.seats, ...lobby.benched].some((player) => player.id === id)
  const { id = lobby.nextPlayerId, wins = 0 } =
    lobby.evening.standings.find((line) => line.level !== null && line.name === name && isGone(line.id)) ?? {}
  return {
    bot: { kind: 'bot', id, name, wins, level, caretaker: false },
    nextPlayerId: Math.max(lobby.nextPlayerId, id + 1),
  }
}

/** At one table the bench is cleared too, or another bot would step straight into its place. */
export function removeBot(lobby: PartyState, id: number): Change {
  const isOther = (player: Player): boolean => player.id !== id
  const benched = isLarge(lobby) ? lobby.benched.filter(isOther) : []
  return ok({ ...lobby, seats: lobby.seats.filter(isOther), benched })
}

export function setLevel(lobby: PartyState, id: number, level: BotLevel): Change {
  const bot = allBots(lobby).find((player) => player.id === id)
  return bot ? ok(changeBot(lobby, { ...bot, level })) : fail('noSuchPlayer')
}
