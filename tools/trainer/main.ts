import { writeFileSync } from 'node:fs'
import { program } from 'commander'
import { packed } from '@core/bots/value/packing'
import { presetRules } from '@core/rules/presets'
import { wholeNumber } from '../whole-number'
import { shareWon } from './sparring'
import { type Fixture, PLAIN_GAME } from './tables'
import { type Course, train } from './training'

const { out, ...course } = program
  .name('trainer')
  .description('Learns Master’s weights in self-play, on two cores. The same options give the same weights.')
  .option('--seed <number>', 'where the chance comes from', wholeNumber, 1)
  .option('--rounds <number>', 'how many times to play some games and learn from them', wholeNumber, 60_000)
  .option('--out <file>', 'where to write them', 'src/core/bots/value/weights.json')
  .parse()
  .opts<Course & { out: string }>()

const ROUNDS_A_REPORT = 5000
const SPARRING: Record<string, Fixture> = {
  'Four Down': { rules: presetRules('four-down'), players: 2 },
  Idiot: { rules: presetRules('idiot'), players: 2 },
  "10's & 2's": { rules: presetRules('tens-and-twos'), players: 2 },
  plain: { rules: PLAIN_GAME, players: 2 },
  'four-handed': { rules: presetRules('tens-and-twos'), players: 4 },
}

function report(round: number, games: number, weights: Float32Array): void {
  if (round % ROUNDS_A_REPORT > 0) return
  const shares = Object.entries(SPARRING).map(
    ([name, fixture]) => `${name} ${Math.round(100 * shareWon(fixture, weights))}%`,
  )
  const minutes = (process.uptime() / 60).toFixed(1)
  console.log(
    `${round}/${course.rounds}, ${games} games, ${minutes} min. Wins against rules of thumb: ${shares.join(', ')}`,
  )
}

const weights = packed(await train(course, report))
writeFileSync(out, `${JSON.stringify({ ...course, weights }, null, 2)}\n`)
console.log(`Wrote ${out}`)
