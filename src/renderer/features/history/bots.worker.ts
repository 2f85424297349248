// A classic worker, since older browsers have no other kind. It shares nothing with the page, polyfills included.
import '@renderer/start/older/built-ins'
import type { Sight } from '@core/bots/bot'
import { BOTS } from '@core/bots/levels'
import { seededRandom } from '@core/bots/seeded'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Move } from '@core/engine/shared/moves'
import { weigh } from '@core/review/coach'

/** For a level's move, or for the verdict on one that was made. */
export type PageErrand = { sight: Sight; seed: number } & ({ level: BotLevel } | { made: Move })

// Errands are answered in the order that they come, so an answer needs no id.
self.addEventListener('message', ({ data: errand }: MessageEvent<PageErrand>) => {
  const { sight } = errand
  const random = seededRandom(errand.seed)
  self.postMessage('level' in errand ? BOTS[errand.level](sight, random) : weigh(sight, errand.made, random))
})
