import { on } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { Command, InvalidArgumentError } from 'commander'
import { codeOf } from '@core/base/faults'
import { inEnglish } from '@core/base/in-english'
import { BOT_LEVELS, type BotLevel } from '@core/bots/shared/levels'
import { hasTooManyNotLast, MOST_NOT_LAST } from '@core/rules/conflicts'
import { MIN_PLAYERS } from '@core/rules/options'
import { lobbyLimit, type Rules, rulesFor } from '@core/rules/presets'
import { causeOf } from '@main/storage/json-file'
import { type Contest, type GameResult, MAX_SEED } from './arena-game'
import { Standings, summaryInWords } from './arena-standings'
import { rulesName, rulesOption, say, tell, wholeNumber } from './terminal'

const MAX_GAMES = 10_000_000
const PROGRESS_EVERY_MS = 2000

interface ArenaOptions {
  rules: Rules
  bots: BotLevel[]
  games: number
  seed: number
  records?: string
  json?: boolean
}

export function arenaCommand(): Command {
  return new Command('arena')
    .description('have bots play each other, and print their win rates')
    .addOption(rulesOption().makeOptionMandatory())
    .requiredOption(
      '--bots <levels>',
      `one level for each seat, joined by commas: ${BOT_LEVELS.join(', ')}`,
      levelsIn,
    )
    .requiredOption(
      '--games <n>',
      'games in all; each deal is played once per rotation of the seats',
      wholeNumber(1, MAX_GAMES),
    )
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(0, MAX_SEED), 1)
    .option('--records <dir>', 'write every game’s record into this folder')
    .option('--json', 'print the result as one line of JSON')
    .action(runArena)
}

function levelsIn(text: string): BotLevel[] {
  const levels = text.split(',').map((name) => {
    const level = BOT_LEVELS.find((known) => known === name.trim())
    if (!level) throw new InvalidArgumentError(`Each level must be one of ${BOT_LEVELS.join(', ')}.`)
    return level
  })
  if (levels.length < MIN_PLAYERS)
    throw new InvalidArgumentError(`A game needs at least ${MIN_PLAYERS} bots.`)
  return levels
}

async function runArena(options: ArenaOptions): Promise<void> {
  const contest = contestOf(options)
  const keep = options.records === undefined ? null : recordKeeper(options.records, contest.games)
  const standings = new Standings(contest.levels)
  const start = performance.now()
  let lastTold = start

  await playContest(contest, (result) => {
    keep?.(result)
    standings.add(result)
    if (performance.now() - lastTold < PROGRESS_EVERY_MS && standings.games < contest.games) return
    lastTold = performance.now()
    tell(`Played ${standings.games} of ${contest.games}.`)
  })

  const summary = standings.summary((performance.now() - start) / 1000)
  say(options.json ? JSON.stringify(summary) : summaryInWords(contest, summary).join('\n'))
}

function contestOf({ rules, bots: levels, games, seed }: ArenaOptions): Contest {
  if (hasTooManyNotLast(rules))
    throw new Error(`${rulesName(rules)} cannot be dealt: notLast may have at most ${MOST_NOT_LAST} ranks`)
  if (levels.length > lobbyLimit(rules)) {
    throw new Error(
      `${rulesName(rules)} seats at most ${lobbyLimit(rules)} players, but --bots names ${levels.length}`,
    )
  }
  return { rules: rulesFor(rules, levels.length), levels, games, seed }
}

/** Makes the folder at once, so that a bad one is found before any game is played. */
function recordKeeper(folder: string, games: number): (result: GameResult) => void {
  const attempt = (write: () => void): void => {
    try {
      write()
    } catch (thrown) {
      const cause = codeOf(thrown) === 'EEXIST' ? 'it is a file' : inEnglish(causeOf(thrown))
      throw new Error(`cannot write records into "${folder}": ${cause}`, { cause: thrown })
    }
  }
  attempt(() => mkdirSync(folder, { recursive: true }))
  return ({ index, record }) => {
    const name = `game-${String(index + 1).padStart(String(games).length, '0')}.json`
    attempt(() => writeFileSync(join(folder, name), `${JSON.stringify(record)}\n`))
  }
}

/** An entry of the build. electron-vite's `?nodeWorker` fails in a folder with `&` in its name. */
const WORKER = new URL('./arena-worker.js', import.meta.url)

/** Plays a contest on every core. Results come in the order that games finish. */
async function playContest(contest: Contest, onResult: (result: GameResult) => void): Promise<void> {
  let handedOut = 0
  const keepBusy = async (worker: Worker): Promise<void> => {
    worker.postMessage(handedOut++)
    for await (const [result] of on(worker, 'message')) {
      onResult(result as GameResult)
      if (handedOut === contest.games) return
      worker.postMessage(handedOut++)
    }
  }

  const threads = Math.min(availableParallelism(), contest.games)
  const workers = Array.from({ length: threads }, () => new Worker(WORKER, { workerData: contest }))
  try {
    await Promise.all(workers.map(keepBusy))
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()))
  }
}
