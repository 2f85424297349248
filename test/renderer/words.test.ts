import { expect, test } from 'vitest'
import { presetRules } from '@shared/presets'
import { playerView, stepsFor } from '../../src/main/engine/view'
import { te } from '../../src/renderer/i18n'
import { situationsIn } from '../../src/renderer/table/tips'
import { logLines } from '../../src/renderer/words/log'
import { moveInWords } from '../../src/renderer/words/moves'
import { withShownNames } from '../../src/renderer/words/names'
import { changesInWords } from '../../src/renderer/words/options'
import { rulesInWords, rulesSummary } from '../../src/renderer/words/rules'
import { randomGame, randomTable, seededRandom } from '../support/games'

/** A missing message comes out as its key, and a missing value as a gap. */
const UNWORDED = /[a-z]\.[a-zA-Z]|[{}]|undefined| {2}| \.|^$/

test('under any options, the rules, every move and every tip have words', () => {
  for (let seed = 1; seed <= 25; seed++) {
    const random = seededRandom(seed)
    const { rules, players } = randomTable(random)
    const steps = [...randomGame(rules, players, random)]
    const { record, history, game } = steps.at(-1)
    const lines = [
      ...rulesSummary(rules),
      ...changesInWords(rules),
      ...rulesInWords(rules).flatMap((section) => section.lines),
      ...logLines(stepsFor(history, 0, Infinity), playerView(game, 0), record.players).map(
        (line) => line.text,
      ),
      ...record.moves.map(moveInWords),
    ]
    expect(lines.filter((line) => UNWORDED.test(line))).toEqual([])
    const tips = new Set(steps.flatMap((step) => situationsIn(playerView(step.game, 0))))
    expect([...tips].filter((tip) => !te(`tip.${tip}`))).toEqual([])
  }
})

test('"you" goes by seat, so a player called You is spoken of like anyone else', () => {
  const steps = [0, 1].map((seat) => ({ step: seat, events: [{ type: 'wentOut', seat, place: seat + 1 }] }))
  const view = { rules: presetRules('classic'), own: { seat: 0 } }
  expect(logLines(steps, view, ['You', '{name} @:x']).map((line) => line.text)).toEqual([
    'You are out, in 1st place.',
    '{name} @:x is out, in 2nd place.',
  ])
})

test('names that look alike are marked in order of arrival', () => {
  const sitters = [
    [3, 'sam'],
    [1, 'Sam'],
    [2, 'Pam'],
    [4, 'S\u200Bam'],
  ].map(([id, name]) => ({ id, name }))
  expect(withShownNames(sitters).map((sitter) => sitter.name)).toEqual([
    '(2) sam',
    'Sam',
    'Pam',
    '(3) S\u200Bam',
  ])
})
