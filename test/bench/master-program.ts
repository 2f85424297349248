// Master as a program for `arena --bots exec:`, so that an earlier release's can play today's.
import { createInterface } from 'node:readline'
import { master } from '@core/bots/master'
import { seededRandom } from '@core/bots/seeded'

let history, random, rules
for await (const line of createInterface(process.stdin)) {
  const { game, steps } = JSON.parse(line)
  if (steps[0]?.step === 0) [history, random, rules] = [[], seededRandom(1), game.rules]
  history.push(...steps.map(({ events }) => events))
  // One object for the whole game, since what is worked out from the rules is kept by it.
  console.log(JSON.stringify(master({ view: { ...game, rules }, history }, random)))
}
