// The worker's side of `WorkerThinker`. Only a worker loads this, and with it the bots that search.
import type { Random } from '@core/base/random'
import type { Sight } from '@core/bots/bot'
import { BOTS } from '@core/bots/levels'
import { seededRandom } from '@core/bots/seeded'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Move } from '@core/engine/shared/moves'
import { advise, weigh } from '@core/review/coach'

const BOT_TASKS = {
  think: ({ level, sight }: { level: BotLevel; sight: Sight }, random: Random) => BOTS[level](sight, random),
  advise: ({ sight }: { sight: Sight }, random: Random) => advise(sight, random),
  weigh: ({ sight, made }: { sight: Sight; made: Move }, random: Random) => weigh(sight, made, random),
}

export type TaskKind = keyof typeof BOT_TASKS
export type TaskInput<Kind extends TaskKind> = Parameters<(typeof BOT_TASKS)[Kind]>[0]
export type TaskAnswer<Kind extends TaskKind> = ReturnType<(typeof BOT_TASKS)[Kind]>

export interface BotTask {
  kind: TaskKind
  input: TaskInput<TaskKind>
  seed: number
}

/** A worker answers tasks in the order that they come, so an answer needs no id. */
export function answerTo({ kind, input, seed }: BotTask): TaskAnswer<TaskKind> {
  return BOT_TASKS[kind](input as never, seededRandom(seed))
}
