import { must } from '@core/base/result'
import type { Contest, GameResult, Level } from './arena-game'
import { printable, rulesName } from './terminal'

/** Its fields are the public contract of `arena --json`. */
export interface ContestReport {
  games: number
  moves: number
  seconds: number
  medianMoves: number
  stalemates: number
  bots: { level: Level; wins: number; msPerDecision: number }[]
}

export const Z_95 = 1.96

export class Standings {
  private readonly competitors: { level: Level; wins: number; decisions: number; ms: number }[]
  private readonly lengths: number[] = []
  private stalemates = 0

  constructor(levels: Level[]) {
    this.competitors = levels.map((level) => ({ level, wins: 0, decisions: 0, ms: 0 }))
  }

  get games(): number {
    return this.lengths.length
  }

  add({ record, winner, stalemate, thinking }: GameResult): void {
    this.lengths.push(record.moves.length)
    if (stalemate) this.stalemates++
    must(this.competitors[winner]).wins++
    for (const [index, { decisions, ms }] of thinking.entries()) {
      const competitor = must(this.competitors[index])
      competitor.decisions += decisions
      competitor.ms += ms
    }
  }

  summary(seconds: number): ContestReport {
    return {
      games: this.games,
      moves: this.lengths.reduce((sum, moves) => sum + moves, 0),
      seconds: rounded(seconds),
      medianMoves: medianOf(this.lengths),
      stalemates: this.stalemates,
      bots: this.competitors.map(({ level, wins, decisions, ms }) => ({
        level,
        wins,
        msPerDecision: rounded(ms / Math.max(1, decisions)),
      })),
    }
  }
}

export function summaryInWords({ rules, levels, seed }: Contest, summary: ContestReport): string[] {
  const { games, seconds, medianMoves, stalemates } = summary
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
  const width = Math.max(6, ...levels.map(({ length }) => length))
  const row = (level: string, ...figures: string[]): string =>
    printable(level).padEnd(width) +
    figures.map((figure, column) => figure.padStart(column < 2 ? 10 : 18)).join('')
  return [
    `${rulesName(rules, levels.length)}, seed ${seed}: ${games} ${games === 1 ? 'game' : 'games'} in ${seconds.toFixed(1)} s`,
    row('bot', 'wins', 'win rate', '95% interval', 'ms a decision'),
    ...summary.bots.map(({ level, wins, msPerDecision }) =>
      row(
        level,
        String(wins),
        percent(wins / games),
        intervalOf(wins, games).map(percent).join(' to '),
        msPerDecision.toFixed(2),
      ),
    ),
    `Median game: ${medianMoves} moves. Stalemates: ${stalemates}.`,
  ]
}

/** Wilson's 95% interval, which stays sensible for few games and for rates near 0 or 1. */
export function intervalOf(wins: number, games: number): [low: number, high: number] {
  const z2 = Z_95 ** 2
  const middle = (wins + z2 / 2) / (games + z2)
  const reach = (Z_95 * Math.sqrt((wins * (games - wins)) / games + z2 / 4)) / (games + z2)
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)]
}

export function medianOf(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (must(sorted[(sorted.length - 1) >> 1]) + must(sorted[sorted.length >> 1])) / 2
}

function rounded(value: number): number {
  return Number(value.toFixed(3))
}
