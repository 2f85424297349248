import { expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { PossibleWorlds } from '@core/bots/knowledge/possible-worlds'
import { playMatch } from '@core/bots/play-game'
import { forcedWin } from '@core/bots/search/forced-win'
import { presetRules } from '@core/rules/presets'
import { randomGame, seededRandom } from '../../support/games'
import { BOTS } from './bundled'

/** The first position of a seeded duel in which the player in turn has a forced win. */
function firstForcedWin(preset, seed) {
  for (const match of randomGame(presetRules(preset), 2, seededRandom(seed))) {
    if (!match.game.turn || match.game.deck.length > 0) continue
    const worlds = new PossibleWorlds(sightOf(match, match.game.turn.seat))
    if (forcedWin(worlds, worlds.sample(seededRandom(seed))) !== null) return [match]
  }
  return []
}

test('Master wins every forced win on the engine, against its own defence, and Expert lets some go', () => {
  const positions = ['four-down', 'idiot', 'tens-and-twos'].flatMap((preset) =>
    Array.from({ length: 40 }, (_, seed) => firstForcedWin(preset, seed + 1)).flat(),
  )
  const missedBy = (level) =>
    positions.filter((match) => {
      const { seat } = match.game.turn
      const bots = seat === 0 ? [BOTS[level], BOTS.master] : [BOTS.master, BOTS[level]]
      return playMatch(match, bots, seededRandom(1)).game.places[0] !== seat
    })
  expect(positions.length).toBeGreaterThan(50)
  expect(missedBy('master')).toHaveLength(0)
  expect(missedBy('expert')).not.toHaveLength(0)
})
