import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { playerView, stepsFor } from '@core/engine/view'
import { presetRules } from '@core/rules/presets'
import { logLines } from '@renderer/features/game/guidance/log'
import { spokenMoves, spokenPrompt } from '@renderer/features/game/speech/spoken'
import { loadFurtherWords } from '@renderer/locales/i18n'
import { Narrator } from '@renderer/ui/speech'
import { randomGame, seededRandom } from '../support/games'
import { positionWhere } from '../support/positions'

await loadFurtherWords()

const NAMES = ['Fox', 'Otter', 'Magpie']

test('a card that was drawn is written for its drawer, and never spoken', () => {
  const { game, history } = positionWhere('idiot', 3, (view, { turn }) => view.turn === 0 && turn.drewChance)
  const told = [stepsFor(history, 0, 1), playerView(game, 0), NAMES]
  expect(logLines(...told)[0].text).not.toContain('chance card')
  expect(spokenMoves(...told)).toBe('You drew a chance card, and it fits.')
})

test('the prompt of someone who can play is the same whatever they hold', () => {
  const heard = new Map()
  for (const { game } of randomGame(presetRules('tens-and-twos'), 3, seededRandom(1))) {
    const view = game.opened && game.turn && playerView(game, game.turn.seat)
    if (!view || view.own.offer.play.length === 0) continue
    const demand = JSON.stringify(view.demand)
    if (!heard.has(demand)) heard.set(demand, spokenPrompt(view))
    expect(spokenPrompt(view)).toBe(heard.get(demand))
  }
  expect(heard.get('{"rank":"9","or":"higher"}')).toBe('Your turn: 9 or higher.')
})

describe('the narrator', () => {
  let said, finish, narrator
  beforeEach(() => {
    vi.useFakeTimers()
    said = []
    narrator = new Narrator({ say: (text, _, done) => (said.push(text), (finish = done)), cancel: () => {} })
  })
  afterEach(() => vi.useRealTimers())

  test('finishes its sentence, and then skips to the last two moves', () => {
    for (const move of ['1.', '2.', '3.', '4.', '5.']) narrator.tell(move)
    finish()
    finish()
    expect(said).toEqual(['1.', '4. 5.'])
  })

  test('breaks off for the prompt, and breaks the prompt off once it is answered', () => {
    narrator.tell('1.')
    narrator.tell('2.')
    narrator.tell('3.', 'Your turn.')
    narrator.tell('4.')
    finish()
    expect(said).toEqual(['1.', '3. Your turn.', '4.'])
  })

  test('goes on when a voice never reports its end', () => {
    narrator.tell('1.')
    narrator.tell('2.')
    vi.advanceTimersToNextTimer()
    expect(said).toEqual(['1.', '2.'])
  })
})
