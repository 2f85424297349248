import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import { type Bot, sightOf } from '@core/bots/bot'
import { master } from '@core/bots/master'
import { advance, begin, type Match } from '@core/engine/match'
import { advise, withChances } from '@core/review/coach'

export interface Tenth {
  /** How many hints stated a chance in this tenth, and in how many games. */
  hints: number
  games: number
  /** Both are sums over those hints. */
  stated: number
  won: number
  /** Of each game's `won` less `stated`. The hints of one game share its luck, so noise is counted by the game. */
  squares: number
}

/** Neighbouring positions say much the same, and a hint costs more than a move. */
const ASKED_ONE_IN = 5

/** Compares the chances that hints state with what comes of following them. */
export class Calibration {
  readonly tenths: Tenth[] = Array.from({ length: 10 }, () => ({
    hints: 0,
    games: 0,
    stated: 0,
    won: 0,
    squares: 0,
  }))
  private hints: { seat: number; winChance: number }[] = []

  /** Plays as Master, and now and then notes the chance that a hint would state. */
  readonly bot: Bot = (sight, random) => {
    if (random(ASKED_ONE_IN) > 0) return master(sight, random)
    const advice = advise(sight, random)
    if (advice) this.hints.push({ seat: sight.view.own.seat, winChance: advice.winChance })
    return advice?.move ?? null
  }

  /** Takes the moves that Master made in a game of `arena` as its hints. */
  watch({ record, game }: Match, askedOneIn: number, random: Random): void {
    let match = begin(record)
    for (const { seat, ...move } of record.moves) {
      if (record.players[seat] === 'master' && random(askedOneIn) === 0)
        this.hints.push({ seat, winChance: withChances(sightOf(match, seat), move, random).winChance })
      const next = advance(match, { seat, ...move })
      if (next.ok) match = next.value
    }
    this.settle(must(game.places[0]))
  }

  settle(winningSeat: number): void {
    const deviations = new Map<Tenth, number>()
    for (const { seat, winChance } of this.hints) {
      const tenth = must(this.tenths[Math.min(9, Math.floor(10 * winChance))])
      const won = Number(seat === winningSeat)
      tenth.hints++
      tenth.stated += winChance
      tenth.won += won
      deviations.set(tenth, (deviations.get(tenth) ?? 0) + won - winChance)
    }
    for (const [tenth, surprise] of deviations) {
      tenth.games++
      tenth.squares += surprise ** 2
    }
    this.hints = []
  }
}
