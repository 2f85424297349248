import { writeFileSync } from 'node:fs'
import { program } from 'commander'
import { vectorKernel } from '@core/bots/value/arithmetic'
import { networksOn, packed } from '@core/bots/value/weights-file'
import { presetRules } from '@core/rules/presets'
import { wholeNumber } from '../whole-number'
import { shareWon } from './evaluation'
import { type GameSetup, PLAIN_GAME } from './game-setups'
import { type TrainingSettings, train } from './training'

const { out, ...settings } = program
  .name('train')
  .description('Learns Master’s weights in self-play, on two cores. The same options give the same weights.')
  .option('--seed <number>', 'where the chance comes from', wholeNumber, 1)
  .option('--rounds <number>', 'how many times to play some games and learn from them', wholeNumber, 120_000)
  .option('--out <file>', 'where to write them', 'src/core/bots/value/weights.json')
  .parse()
  .opts<TrainingSettings & { out: string }>()

const ROUNDS_A_REPORT = 10_000
const SPARRING: Record<string, GameSetup> = {
  'Four Down': { rules: presetRules('four-down'), players: 2 },
  Idiot: { rules: presetRules('idiot'), players: 2 },
  "10's & 2's": { rules: presetRules('tens-and-twos'), players: 2 },
  plain: { rules: PLAIN_GAME, players: 2 },
  'four-handed': { rules: presetRules('tens-and-twos'), players: 4 },
}

function report(round: number, games: number, weights: Float32Array): void {
  if (round % ROUNDS_A_REPORT > 0) return
  const networks = networksOn(vectorKernel, packed(weights))
  const shares = Object.entries(SPARRING).map(
    ([name, setup]) => `${name} ${Math.round(100 * shareWon(setup, networks))}%`,
  )
  const minutes = (process.uptime() / 60).toFixed(1)
  console.log(
    `${round}/${settings.rounds}, ${games} games, ${minutes} min. Wins against heuristics: ${shares.join(', ')}`,
  )
}

void train(settings, report).then((weights) => {
  writeFileSync(out, `${JSON.stringify({ ...settings, weights: packed(weights) }, null, 2)}\n`)
  console.log(`Wrote ${out}`)
})
