import { lobbyLimit, type Rules } from '@shared/presets'
import { fail, must, ok } from '@shared/result'
import type { BotLevel } from '@shared/table'
import { type Change, isPlaying, type Player, replacePlayer, seatedPeople, type TableState } from './state'

const BOT_NAMES = ['Otter', 'Magpie', 'Badger', 'Heron', 'Lynx', 'Puffin', 'Marten', 'Wren', 'Stoat', 'Ibex']

/** Clears the game away: caretakers go, and those who are waiting sit down, as far as there is room. */
export function toLobby(state: TableState): TableState {
  const staying = state.seats.filter((player) => player.kind === 'person' || !player.caretaker)
  const room = Math.max(0, lobbyLimit(state.rules) - seatedPeople(state).length)
  const arriving = state.waiting.slice(0, room)
  // Alone with bots, a person heads the list.
  const seats = state.kind === 'solo' ? [...arriving, ...staying] : [...staying, ...arriving]
  return { ...state, seats: fitted(seats, state.rules), waiting: state.waiting.slice(room), played: null }
}

/** Bots make way, the newest first, when there are more players than the rules can seat. */
function fitted(seats: Player[], rules: Rules): Player[] {
  const lastBot = seats.findLastIndex((player) => player.kind === 'bot')
  return seats.length > lobbyLimit(rules) && lastBot >= 0 ? fitted(seats.toSpliced(lastBot, 1), rules) : seats
}

/** Makes a change that has to wait until no game is being played. */
export function inLobby(state: TableState, change: (lobby: TableState) => Change): Change {
  return isPlaying(state) ? fail('gameInProgress') : change(toLobby(state))
}

export function setRules(lobby: TableState, rules: Rules): Change {
  if (seatedPeople(lobby).length > lobbyLimit(rules)) return fail('tooManyPeople')
  return ok(toLobby({ ...lobby, rules }))
}

export function addBot(lobby: TableState, level: BotLevel): Change {
  if (lobby.seats.length >= lobbyLimit(lobby.rules)) return fail('tableFull')
  const name = must(BOT_NAMES.find((free) => lobby.seats.every((player) => player.name !== free)))
  const bot: Player = { kind: 'bot', id: lobby.nextPlayerId, name, wins: 0, level, caretaker: false }
  return ok({ ...lobby, seats: [...lobby.seats, bot], nextPlayerId: bot.id + 1 })
}

export function setLevel(lobby: TableState, id: number, level: BotLevel): Change {
  const bot = lobby.seats.find((player) => player.id === id)
  return bot?.kind === 'bot' ? ok(replacePlayer(lobby, { ...bot, level })) : fail('noSuchPlayer')
}
