import { expect, test } from 'vitest'
import { normal } from '@core/bots/normal'
import { presetRules } from '@core/rules/presets'
import { findPosition } from '../../support/games'
import { openTable, stagedTable } from '../../support/tables'

const match = findPosition(presetRules('tens-and-twos'), 2, (game) => game.step > 2 && game.turn.seat === 1)

/** When a Master who thinks for so long is seen to move, and how often it was asked to think by then. */
async function moveOfMaster(botSpeed, thinkingMs) {
  const staged = stagedTable(match, { bots: [1], settings: { botSpeed } })
  let thoughts = 0
  const { connect, clock, step } = openTable({
    state: { ...staged, seats: staged.seats.with(1, { ...staged.seats[1], level: 'master' }) },
    think(_, sight) {
      thoughts += Number(sight.view.step === match.game.step)
      return new Promise((answer) => clock.after(thinkingMs, () => answer(normal(sight))))
    },
  })
  connect('token-0')
  connect()
  while (step() === match.game.step) await clock.next()
  return { at: clock.now(), thoughts }
}

test.each(['relaxed', 'normal', 'fast', 'instant'])(
  'at %s speed a bot moves at the same moment, whether or not it had to think',
  async (speed) => {
    const forced = await moveOfMaster(speed, 1)
    expect([await moveOfMaster(speed, 150), forced.thoughts]).toEqual([forced, 1])
  },
)
