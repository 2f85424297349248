import { readFileSync } from 'node:fs'
import { Option, program } from 'commander'
import { must } from '@core/base/result'
import { BOTS } from '@core/bots/levels'
import { seededRandom } from '@core/bots/seeded'
import { BOT_LEVELS, type BotLevel } from '@core/bots/shared/levels'
import { isStalemate } from '@core/engine/ending'
import type { Game } from '@core/engine/game'
import { replay } from '@core/engine/match'
import { presetRules } from '@core/rules/presets'
import { intervalOf, medianOf, Z_95 } from '@main/commands/arena-standings'
import { PLAIN_GAME, WRITTEN_UP } from '../trainer/game-setups'
import { wholeNumber } from '../whole-number'
import { Calibration } from './chances'
import { flatMonteCarlo } from './flat-monte-carlo'
import { gamesOf, type Series } from './games'

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

function lengthsOf(games: { game: Game; moves: number }[]): string {
  const stalemates = games.filter(({ game }) => isStalemate(game)).length
  return `The median game has ${medianOf(games.map(({ moves }) => moves))} moves. Stalemates: ${stalemates}.`
}

function againstFlat({ level, ...series }: Series & { level: BotLevel }): void {
  const games = [...gamesOf(PLAIN_GAME, [BOTS[level], flatMonteCarlo], series)]
  const wins = games.filter(({ winner }) => winner === 0).length
  const interval = intervalOf(wins, games.length).map(percent).join(' to ')
  console.log(`${level} won ${percent(wins / games.length)} (${interval}) of ${games.length} games.`)
  console.log(lengthsOf(games))
}

function chances({ against, players, ...series }: Series & { against: BotLevel; players: number }): void {
  const calibration = new Calibration()
  const others = Array.from({ length: players - 1 }, () =>
    against === 'master' ? calibration.bot : BOTS[against],
  )
  for (const preset of WRITTEN_UP) {
    const games = []
    for (const played of gamesOf(presetRules(preset), [calibration.bot, ...others], series)) {
      calibration.settle(must(played.game.places[0]))
      games.push(played)
    }
    console.log(`${preset}. ${lengthsOf(games)}`)
  }
  printTenths(calibration)
}

function recordedChances(files: string[], { oneIn, seed }: { oneIn: number; seed: number }): void {
  if (oneIn === 0) return program.error('--one-in must be 1 or more.')
  const calibration = new Calibration()
  const random = seededRandom(seed)
  for (const file of files) {
    const match = replay(JSON.parse(readFileSync(file, 'utf8')))
    if (!match.ok || match.value.game.phase !== 'over')
      return program.error(`${file} is not the record of a finished game.`)
    calibration.watch(match.value, oneIn, random)
  }
  printTenths(calibration)
}

function printTenths({ tenths }: Calibration): void {
  for (const { hints, games, stated, won, squares } of tenths.filter(({ hints }) => hints > 0)) {
    const noise = percent((Z_95 * Math.sqrt(squares)) / hints)
    console.log(
      `Stated ${percent(stated / hints)}, won ${percent(won / hints)} (±${noise}): ${hints} hints in ${games} games`,
    )
  }
}

const levelOption = (flags: string, description: string): Option =>
  new Option(flags, description).choices(BOT_LEVELS).default('master')

program.name('trial').description('Measures what `arena` cannot, on one core.')
program
  .command('flat')
  .description('plays the plain game against a flat Monte Carlo player')
  .addOption(levelOption('--level <level>', 'who plays it'))
  .action(againstFlat)
program
  .command('chances')
  .description('compares the chances that hints state with what happens, in Four Down, Idiot and 10’s & 2’s')
  .addOption(levelOption('--against <level>', 'who the other players are'))
  .option('--players <number>', 'how many sit at the table', wholeNumber, 2)
  .action(chances)
for (const command of program.commands) {
  command.option('--games <number>', 'how many games of each kind', wholeNumber, 600)
}
program
  .command('recorded-chances')
  .description('does as `chances` for the moves that Master made in games of `arena`')
  .argument('<records...>', 'files that `arena --records` wrote')
  .option('--one-in <number>', 'how seldom to ask for a hint', wholeNumber, 1)
  .action(recordedChances)
for (const command of program.commands)
  command.option('--seed <number>', 'where the chance comes from', wholeNumber, 1)
program.parse()
