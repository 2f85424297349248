// Who sits with whom in a round at several tables.
import { type Random, shuffled } from '@core/base/random'
import { must } from '@core/base/result'

const RESTARTS = 24

export function inGroups<Item>(items: Item[], sizes: number[]): Item[][] {
  const rest = [...items]
  return sizes.map((size) => rest.splice(0, size))
}

/**
 * What it costs to seat two people together who have met this often. The step from none to one is the largest, since the aim
 * is that as few as possible meet again. Among those who have to, it prefers the pair that has met least.
 */
const costOf = (meetings: number): number => (meetings === 0 ? 0 : 3 + meetings)

/**
 * Seats people with those whom they have met least, and spreads the bots evenly. From several random seatings it swaps
 * people between tables for as long as that helps, and keeps the best.
 */
export function pairUp<Seated>(
  { people, bots }: { people: Seated[]; bots: Seated[] },
  sizes: number[],
  timesMet: (a: Seated, b: Seated) => number,
  random: Random,
): Seated[][] {
  const dealt = shuffled(bots, random)
  const botsAt = sizes.map((_, table) => dealt.filter((_, index) => index % sizes.length === table))
  const places = sizes.flatMap((size, table) => Array<number>(size - must(botsAt[table]).length).fill(table))
  const costs = people.map((a) => people.map((b) => (a === b ? 0 : costOf(timesMet(a, b)))))
  const tries = Array.from({ length: RESTARTS }, () =>
    improved(shuffled(places, random), costs, sizes.length),
  )
  const { tableOf } = tries.reduce((best, tried) => (tried.cost < best.cost ? tried : best))
  return botsAt.map((own, table) =>
    shuffled([...own, ...people.filter((_, person) => tableOf[person] === table)], random),
  )
}

function improved(tableOf: number[], costs: number[][], tables: number): { tableOf: number[]; cost: number } {
  /** What each person would cost at each table, as the others now sit. */
  const costAt = costs.map((row) =>
    Array.from({ length: tables }, (_, table) =>
      row.reduce((sum, cost, other) => sum + (tableOf[other] === table ? cost : 0), 0),
    ),
  )
  const at = (person: number, table: number): number => must(costAt[person]?.[table])
  function move(person: number, from: number, to: number): void {
    tableOf[person] = to
    for (const [other, row] of costAt.entries()) {
      const cost = must(costs[person]?.[other])
      row[from] = at(other, from) - cost
      row[to] = at(other, to) + cost
    }
  }

  for (let hasSwapped = true; hasSwapped;) {
    hasSwapped = false
    for (const a of tableOf.keys()) {
      for (let b = 0; b < a; b++) {
        const [here, there] = [must(tableOf[a]), must(tableOf[b])]
        const change = at(a, there) + at(b, here) - at(a, here) - at(b, there) - 2 * must(costs[a]?.[b])
        if (here === there || change >= 0) continue
        move(a, here, there)
        move(b, there, here)
        hasSwapped = true
      }
    }
  }
  return { tableOf, cost: tableOf.reduce((sum, table, person) => sum + at(person, table), 0) }
}
