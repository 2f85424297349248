// Puts each game with its evening, so that nothing is counted twice.
import { nameKey } from '@core/base/names'
import { must } from '@core/base/result'
import { dateOf, localTime } from '@core/challenges/shared/calendar'
import { earliestFirst, type Entries, type EveningEntry, type GameEntry, type Line } from './entries'

/** A game in the small hours belongs to the night before. */
const NIGHT_MS = 6 * 60 * 60 * 1000

/** Its lines have the totals. Its games, or as many as were kept, give the order in which things happened. */
export interface PlayedEvening extends EveningEntry {
  played: GameEntry[]
}

/** The earliest first. Games whose evening was never kept, such as a single game, make evenings of their own. */
export function playedEvenings({ evenings, games }: Entries): PlayedEvening[] {
  const byEvening = new Map<string, GameEntry[]>()
  for (const game of games) {
    const id = game.evening ?? dateOf(localTime(new Date(Date.parse(game.at) - NIGHT_MS)))
    const others = byEvening.get(id)
    if (others) others.push(game)
    else byEvening.set(id, [game])
  }
  const kept = evenings.map((evening) => ({ ...evening, played: byEvening.get(evening.id) ?? [] }))
  for (const { id } of evenings) byEvening.delete(id)
  return [...kept, ...[...byEvening].map(([id, played]) => eveningOf(id, played))]
    .filter(({ lines }) => lines.length > 0)
    .sort(earliestFirst)
}

/** It has no title, since its score is not known. */
function eveningOf(id: string, played: GameEntry[]): PlayedEvening {
  const names = new Map(
    played.flatMap(({ order }) =>
      order.flatMap((name) => (name === null ? [] : [[nameKey(name), name] as const])),
    ),
  )
  const indexes = new Map([...names.keys()].map((key, index) => [key, index]))
  const lines = [...names.values()].map((name): Line => ({
    name,
    games: 0,
    wins: 0,
    losses: 0,
    ahead: [],
    awards: [],
  }))
  for (const { order } of played) {
    const ahead: Line[] = []
    for (const [place, name] of order.entries()) {
      if (name === null) continue
      const index = must(indexes.get(nameKey(name)))
      const line = must(lines[index])
      line.games++
      line.wins += Number(place === 0)
      line.losses += Number(place === order.length - 1)
      for (const better of ahead) better.ahead[index] = (better.ahead[index] ?? 0) + 1
      ahead.push(line)
    }
  }
  return { id, at: must(played.at(-1)).at, games: played.length, isOver: false, lines, played }
}
