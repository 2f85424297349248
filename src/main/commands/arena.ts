import { on } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { Command, InvalidArgumentError } from 'commander'
import { codeOf } from '@core/base/faults'
import { inEnglish } from '@core/base/in-english'
import { must } from '@core/base/result'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { hasTooManyNotLast, MOST_NOT_LAST } from '@core/rules/conflicts'
import { MIN_PLAYERS } from '@core/rules/options'
import { lobbyLimit, type Rules, rulesFor } from '@core/rules/presets'
import { causeOf } from '@main/storage/json-file'
import {
  type Contest,
  faultIn,
  type GameResult,
  isProgram,
  type Level,
  MAX_SEED,
  PROGRAM,
  type Question,
} from './arena-game'
import { Program } from './arena-program'
import { Standings, summaryInWords } from './arena-standings'
import type { ArenaWork } from './arena-worker'
import { rulesName, rulesOption, say, tell, wholeNumber } from './terminal'

const MAX_GAMES = 10_000_000
const MAX_TIMEOUT_SECONDS = 3600
const LEVELS = `${BOT_LEVELS.join(', ')}, or ${PROGRAM} and the command that starts your own bot`
const PROGRESS_EVERY_MS = 2000

interface ArenaOptions {
  rules: Rules
  bots: Level[]
  games: number
  seed: number
  timeout: number
  records?: string
  json?: boolean
}

export function arenaCommand(): Command {
  return new Command('arena')
    .description('have bots play each other, and print their win rates')
    .addOption(rulesOption().makeOptionMandatory())
    .requiredOption('--bots <levels>', `one level for each seat, joined by commas: ${LEVELS}`, levelsIn)
    .requiredOption(
      '--games <n>',
      'games in all; each deal is played once per rotation of the seats',
      wholeNumber(1, MAX_GAMES),
    )
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(0, MAX_SEED), 1)
    .option(
      '--timeout <seconds>',
      'how long your own bot may take to answer',
      wholeNumber(1, MAX_TIMEOUT_SECONDS),
      10,
    )
    .option('--records <dir>', 'write every game’s record into this folder')
    .option('--json', 'print the result as one line of JSON')
    .action(runArena)
}

function levelsIn(text: string): Level[] {
  const levels = text.split(',').map((written) => {
    const name = written.trim()
    const level = isProgram(name) && name !== PROGRAM ? name : BOT_LEVELS.find((known) => known === name)
    if (!level) throw new InvalidArgumentError(`Each level must be one of ${LEVELS}.`)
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

  await playContest(contest, options.timeout, (result) => {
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

/** Plays a contest on every core, each with its own copy of any program. Results come in the order that games finish. */
async function playContest(
  contest: Contest,
  timeoutSeconds: number,
  onResult: (result: GameResult) => void,
): Promise<void> {
  const threads = Array.from({ length: Math.min(availableParallelism(), contest.games) }, () => {
    const answered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
    const worker = new Worker(WORKER, { workerData: { contest, answered } satisfies ArenaWork })
    const programs = contest.levels.map((level) =>
      isProgram(level) ? new Program(level.slice(PROGRAM.length), timeoutSeconds) : null,
    )
    return { answered, worker, programs }
  })

  let handedOut = 0
  const keepBusy = async ({ answered, worker, programs }: (typeof threads)[number]): Promise<void> => {
    worker.postMessage(handedOut++)
    for await (const [message] of on(worker, 'message') as AsyncIterable<[Question | GameResult]>) {
      if ('line' in message) {
        const { index, step, competitor, line } = message
        const answer = await must(programs[competitor]).ask(line)
        if (!answer.ok) throw faultIn(index, step, must(contest.levels[competitor]), answer.error)
        worker.postMessage(answer.value)
        Atomics.store(answered, 0, 1)
        Atomics.notify(answered, 0)
        continue
      }
      onResult(message)
      if (handedOut === contest.games) return
      worker.postMessage(handedOut++)
    }
  }

  try {
    await Promise.all(threads.map(keepBusy))
  } finally {
    await Promise.all(
      threads.flatMap(({ worker, programs }) => [
        worker.terminate(),
        ...programs.map((program) => program?.close()),
      ]),
    )
  }
}
