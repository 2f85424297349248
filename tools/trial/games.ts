import { must } from '@core/base/result'
import { seatsFrom } from '@core/base/seating'
import type { Bot } from '@core/bots/bot'
import { dealFor, playMatch } from '@core/bots/play-game'
import { seededRandom } from '@core/bots/seeded'
import type { Game } from '@core/engine/game'
import type { Rules } from '@core/rules/presets'

export interface Series {
  games: number
  seed: number
}

const SEEDS = 2 ** 31

/** Each deal is played once for each competitor, with the seats turned, so that its luck cancels out. */
export function* gamesOf(
  rules: Rules,
  competitors: readonly Bot[],
  { games, seed }: Series,
): Generator<{ game: Game; moves: number; winner: number }> {
  const seeds = seededRandom(seed)
  let deal = 0
  for (let index = 0; index < games; index++) {
    const seating = seatsFrom(index % competitors.length, competitors.length)
    if (seating[0] === 0) deal = seeds(SEEDS)
    const dealt = dealFor(rules, seating.map(String), seededRandom(deal))
    const bots = seating.map((competitor) => must(competitors[competitor]))
    const { game, record } = playMatch(dealt, bots, seededRandom(seeds(SEEDS)))
    yield { game, moves: record.moves.length, winner: must(seating[must(game.places[0])]) }
  }
}
