import { expect } from 'vitest'
import { dealFor, playMatch } from '@core/bots/play-game'
import { MAX_PLAYERS, MIN_PLAYERS, seatLimit } from '@core/rules/options'
import { presetRules } from '@core/rules/presets'
import { Standings } from '@main/commands/arena-standings'
import { randomRules, seededRandom } from '../../support/games'
import { BOTS, playGame } from './bundled'
import { winsBeyondLuck } from './significance'

export const TABLE_SIZES = Array.from(
  { length: MAX_PLAYERS - MIN_PLAYERS + 1 },
  (_, more) => MIN_PLAYERS + more,
)

/** What `arena` would report, from one thread. */
export function contest(rules, levels, games, seed = 7) {
  const standings = new Standings(levels)
  for (let index = 0; index < games; index++) standings.add(playGame({ rules, levels, games, seed }, index))
  return standings.summary(0)
}

const DUEL_PRESETS = ['four-down', 'idiot', 'tens-and-twos']

/** Expects the first level to win more duels than luck would, with this many games under each of three presets. */
export function expectToWinDuels(levels, gamesEach) {
  const wins = DUEL_PRESETS.map((preset) => contest(presetRules(preset), levels, gamesEach).bots[0].wins)
  expect(wins.reduce((sum, won) => sum + won)).toBeGreaterThanOrEqual(winsBeyondLuck(gamesEach * wins.length))
}

/** A finished game under random options. Two seats of the level are enough to meet itself, and keep the largest tables quick. */
export function gameOfRandomRules(level, players) {
  const random = seededRandom(players)
  const levels = Array.from({ length: players }, (_, seat) => (seat < 2 ? level : 'easy'))
  const dealt = dealFor(rulesSeating(players, random), levels, random)
  const bots = levels.map((name) => BOTS[name])
  return playMatch(dealt, bots, random).game
}

function rulesSeating(players, random) {
  const rules = randomRules(random)
  return seatLimit(rules) >= players ? rules : rulesSeating(players, random)
}
