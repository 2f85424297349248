import { expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { moveCost } from '@core/bots/search/reward'
import { worldOf } from '@core/bots/simulator/translation'
import { presetRules, roomFor, rulesFor } from '@core/rules/presets'
import { dealGame, seededRandom } from '../../support/games'
import { BOTS, weigh } from './bundled'
import { contest } from './contest'
import { winsBeyondLuck } from './significance'

const seating = (preset, players) => rulesFor(roomFor(presetRules(preset), players), players)

test.each([
  { stronger: 'normal', weaker: 'easy', games: 800 },
  { stronger: 'hard', weaker: 'normal', games: 2400 },
])('$stronger wins more than its share among seven $weaker', ({ stronger, weaker, games }) => {
  const levels = [stronger, ...Array(7).fill(weaker)]
  const [{ wins }] = contest(seating('four-down', 8), levels, games).bots
  expect(wins).toBeGreaterThanOrEqual(winsBeyondLuck(games, 1 / 8))
  expect(wins).toBeGreaterThan(1.15 * (games / 8))
})

// Telling these two apart by whole games would take minutes, so their layouts meet on fresh deals.
test('at a table of ten, Expert’s layouts win more often than Hard’s', () => {
  const random = seededRandom(1)
  const leads = Array.from({ length: 60 }, () => {
    const sight = sightOf(dealGame(seating('four-down', 10), 10, random), 0)
    return weigh(sight, BOTS.hard(sight, random), random).cost
  })
  // Between equal layouts, a lead would be as often negative as positive.
  const decided = leads.filter((lead) => lead !== 0)
  expect(decided.filter((lead) => lead > 0).length).toBeGreaterThanOrEqual(winsBeyondLuck(decided.length))
  expect(leads.reduce((sum, lead) => sum + lead) / leads.length).toBeGreaterThan(0.01)
})

test('at a table of ten schemers, one chance in a hundred is worth three more rounds to a searcher', () => {
  const world = worldOf(dealGame(seating('tens-and-twos', 10), 10, seededRandom(1)).game)
  world.deckSize = 0
  for (const player of world.players) player.hasDeviated = true
  expect(3 * 10 * moveCost(world, world.turn)).toBeLessThan(0.01)
})
