import { expect, test } from 'vitest'
import { presetRules } from '@core/rules/presets'
import { narrate } from '@main/commands/narration'
import { findPosition } from '../../support/games'

test('a failed chance card is told of as coming with the pile', () => {
  const match = findPosition(
    presetRules('idiot'),
    2,
    (game) => game.deck.length > 0 && game.seats[0].hand.length > 9,
  )
  const failures = narrate(match).filter((line) => /takes a chance.*picks up/.test(line))
  expect(failures.length).toBeGreaterThan(0)
  for (const line of failures) expect(line).toMatch(/chance on (\S+)\. .* pile of \d+, and \1 with it\.$/)
})
