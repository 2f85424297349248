import { expect, test } from 'vitest'
import { playerView, stepsFor } from '@core/engine/view'
import { logLines } from '@renderer/features/game/guidance/log'
import { moveInWords } from '@renderer/features/game/guidance/move-words'
import { tipInWords, tipsFor } from '@renderer/features/game/guidance/tips'
import { changesInWords } from '@renderer/features/house-rules/option-words'
import { rankInWords, rulesSummary, specialRanks } from '@renderer/features/house-rules/rule-words'
import { rulesInWords } from '@renderer/features/house-rules/rules-page'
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
      ...['made', 'best', 'advised'].flatMap((remark) =>
        record.moves.map((move) => moveInWords(remark, move, record.players, 'Master')),
      ),
      ...steps.flatMap((step) => tipsFor(playerView(step.game, 0), [])).map((tip) => tipInWords(tip, rules)),
      ...specialRanks(rules).map((rank) => rankInWords(rules, rank)),
    ]
    expect(lines.filter((line) => UNWORDED.test(line))).toEqual([])
  }
})
