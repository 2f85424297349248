import type { Random } from '@core/base/random'
import type { Sight } from '@core/bots/bot'
import { BOTS } from '@core/bots/levels'
import type { BotLevel } from '@core/bots/shared/levels'
import { advise } from '@core/review/coach'

/** All that the bot worker can be asked. */
export const THOUGHTS = {
  think: ({ level, sight }: { level: BotLevel; sight: Sight }, random: Random) => BOTS[level](sight, random),
  advise: ({ sight }: { sight: Sight }, random: Random) => advise(sight, random),
}

export type Thought = keyof typeof THOUGHTS
export type About<Kind extends Thought> = Parameters<(typeof THOUGHTS)[Kind]>[0]
export type Conclusion<Kind extends Thought> = ReturnType<(typeof THOUGHTS)[Kind]>

export interface Errand<Kind extends Thought = Thought> {
  kind: Kind
  about: About<Kind>
  seed: number
}
