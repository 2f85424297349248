import { describe, expect, test } from 'vitest'
import { outOfTurnDelay, turnDelay } from '@core/table/pacing'
import { LAST_REVEAL_MS, LAST_SUSPENSE_MS } from '@core/table/shared/animation-timing'
import { lastFlipThat } from '../../support/positions'
import { openTable, stagedTable } from '../../support/tables'

const CLIMAX_MS = LAST_SUSPENSE_MS + LAST_REVEAL_MS

describe.each([true, false])('a last card, where fitting is %s', (fits) => {
  const match = lastFlipThat(fits, 4)

  function flipped(botSpeed) {
    const { party, clock, connect, step } = openTable({
      state: stagedTable(match, { bots: [1, 2, 3], settings: { botSpeed } }),
    })
    const guest = connect('token-0')
    guest.play()
    expect(party.state.tables[0].match.game.places.includes(0)).toBe(fits)
    return { state: party.state, clock, guest, step }
  }

  test.each(['relaxed', 'normal', 'fast'])(
    'holds every bot’s hand and face at %s speed',
    async (botSpeed) => {
      const { state, clock, guest, step } = flipped(botSpeed)
      const [{ match }, pace] = [state.tables[0], { botSpeed, hidesPauses: true }]
      const [stepBefore, heard] = [step(), guest.inbox.length]
      expect(outOfTurnDelay(match, pace)).toBeGreaterThan(CLIMAX_MS)
      expect(outOfTurnDelay(match, pace)).toBeLessThan(turnDelay(match, pace, () => false))
      await clock.advance(CLIMAX_MS - 1)
      expect([step(), guest.inbox.slice(heard)]).toEqual([stepBefore, []])
      await clock.advance(5000)
      expect(step()).toBeGreaterThan(stepBefore)
    },
  )

  test('holds nothing up at Instant speed', () => {
    const { state } = flipped('instant')
    expect(turnDelay(state.tables[0].match, { botSpeed: 'instant', hidesPauses: true }, () => false)).toBe(0)
  })
})
