import type { Move } from '@shared/moves'
import type { Random } from '@shared/random'
import type { BotLevel } from '@shared/table'
import type { Sight } from '../bots/bot'
import { advise, weigh } from '../bots/coach'
import { BOTS } from '../bots/levels'

/** All that the bot worker can be asked. */
export const THOUGHTS = {
  think: ({ level, sight }: { level: BotLevel; sight: Sight }, random: Random) => BOTS[level](sight, random),
  advise: ({ sight }: { sight: Sight }, random: Random) => advise(sight, random),
  weigh: ({ sight, made }: { sight: Sight; made: Move }, random: Random) => weigh(sight, made, random),
}

export type Thought = keyof typeof THOUGHTS
export type About<Kind extends Thought> = Parameters<(typeof THOUGHTS)[Kind]>[0]
export type Conclusion<Kind extends Thought> = ReturnType<(typeof THOUGHTS)[Kind]>

export interface Question<Kind extends Thought = Thought> {
  kind: Kind
  about: About<Kind>
  seed: number
}
