import { describe, expect, test } from 'vitest'
import { canCutIn } from '@core/engine/legality'
import { playerView } from '@core/engine/view'
import { presetRules } from '@core/rules/presets'
import { QUICK_DRAW_MS } from '@core/table/pacing'
import { SUSPENSE_MS, TRAVEL_MS } from '@core/table/shared/animation-timing'
import { dealGame, findPosition, randomGame, seededRandom } from '../../support/games'
import { normalRequest, openTable, stagedTable } from '../../support/tables'

const rules = presetRules('tens-and-twos')

function tableAt(match, kind = 'solo', botSpeed = 'normal') {
  const running = openTable({ state: stagedTable(match, { kind, bots: [1, 2], settings: { botSpeed } }) })
  return { ...running, ann: running.connect('token-0') }
}

async function pauseAfter(match, ...table) {
  const { clock, step } = tableAt(match, ...table)
  while (step() === match.game.step) await clock.next()
  return clock.now()
}

/** A position with a bot to move, after a move whose events were `did`. */
function botToMove(did, isWanted = () => true) {
  for (let seed = 0; ; seed++)
    for (const match of randomGame(rules, 3, seededRandom(seed))) {
      const { game, history } = match
      const events = history.at(-1)
      if (!game.turn?.seat || events.map(({ type }) => type).join() !== did) continue
      if (isWanted({ game, events, by: events[0].seat, ...playerView(game, game.turn.seat).own }))
        return match
    }
}
const ranksIn = (cards) => new Set(cards.map(([rank]) => rank)).size
const afterBot = (did, isWanted) =>
  botToMove(did, (position) => position.by > 0 && !position.game.quickDraw && isWanted(position))
const withRanks = (count) =>
  afterBot('played,drew', ({ offer, hand }) => ranksIn(offer.play) === count && hand.length > 1)

describe('alone with bots', () => {
  test.each(['relaxed', 'normal', 'fast', 'instant'])(
    'a %s bot waits for a quick draw only when there is one',
    async (speed) => {
      const refill = (came) =>
        botToMove('played,drew', ({ game, by }) => by === 0 && !!game.quickDraw === came)
      expect(await pauseAfter(refill(true), 'solo', speed)).toBe(QUICK_DRAW_MS)
      expect(await pauseAfter(refill(false), 'solo', speed)).toBeLessThan(1000)
    },
  )

  test('a forced move comes soonest, and a burn, a big pick-up and a flip are each given time', async () => {
    const [forced, chosen] = [await pauseAfter(withRanks(0)), await pauseAfter(withRanks(2))]
    expect(forced).toBeGreaterThan(TRAVEL_MS)
    expect(chosen).toBeGreaterThan(forced)
    for (const match of [
      afterBot('played,burned,drew,playsAgain', () => true),
      afterBot('pickedUp', ({ events }) => events[0].pile.length >= 8),
    ])
      expect(await pauseAfter(match)).toBeGreaterThan(chosen + 300)
    expect(await pauseAfter(afterBot('flipped', () => true))).toBeGreaterThan(SUSPENSE_MS + 500)
  })

  test('the pause does not tell how much of a hidden hand fits', async () => {
    expect(await pauseAfter(withRanks(1))).toBe(await pauseAfter(withRanks(3)))
  })
})

test('at a party, a forced move takes as long as any other', async () => {
  expect([await pauseAfter(withRanks(0), 'serve'), await pauseAfter(withRanks(2), 'serve')]).toEqual([
    1000, 1000,
  ])
})

describe('skipping', () => {
  const match = findPosition(rules, 3, (game) => game.step > 4 && game.turn.seat === 1)

  test('takes no time, tells of every move, and ends at the player’s turn', async () => {
    const { ann, clock, step } = tableAt(match)
    ann.inbox.length = 0
    expect(ann.ask({ type: 'skip' })).toBeNull()
    await clock.advance(0)
    const told = ann.inbox.flatMap(({ steps }) => steps ?? []).map((made) => made.step)
    expect(ann.view.game.turn).toBe(0)
    expect(told).toEqual(
      Array.from({ length: step() - match.game.step }, (_, at) => match.game.step + 1 + at),
    )

    // One that comes too late is not kept for the next round.
    ann.ask({ type: 'skip' })
    while (ann.view.game.turn === 0) ann.play()
    const before = step()
    await clock.advance(TRAVEL_MS - 1)
    expect(step()).toBe(before)
  })

  test('does not run a paused game', async () => {
    const { ann, clock, step } = tableAt(match)
    ann.ask({ type: 'pause', paused: true })
    ann.ask({ type: 'skip' })
    await clock.advance(5000)
    expect(step()).toBe(match.game.step)
  })

  test('stops for every new chance to cut in', async () => {
    let stops = 0
    for (let seed = 0; stops < 2; seed++) {
      const { ann, clock, party, step } = tableAt(dealGame(presetRules('party'), 3, seededRandom(seed)))
      const game = () => party.state.tables[0].match.game
      while (game().phase !== 'over') {
        if (normalRequest(ann.view)) {
          ann.play()
          continue
        }
        ann.ask({ type: 'skip' })
        await clock.next(0)
        if (!game().turn?.seat || !canCutIn(game(), 0)) continue
        const at = step()
        await clock.advance(0)
        expect(step()).toBe(at)
        stops++
      }
    }
  })

  test('is refused where there are other people to follow the game', () => {
    expect(tableAt(match, 'serve').ann.ask({ type: 'skip' })).toBe('noSkipping')
  })
})
