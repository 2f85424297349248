// Works the whole book out from its entries. Nothing of it is stored, so a change to a name can always be undone.
import { nameFault } from '@core/base/names'
import { must } from '@core/base/result'
import {
  type Book,
  type BookPage,
  type BookSummary,
  type Face,
  type Milestone,
  MILESTONES,
  type Regular,
} from '@core/party/shared/regulars'
import type { Entries } from './entries'
import { type PlayedEvening, playedEvenings } from './evenings'
import { People, withoutForgotten } from './people'
import { type Figures, ratingOf, Tally } from './tally'

/** A graph has at most this many dates, evenly spread over its evenings. */
const MOST_DATES = 40
const MOST_NAMES = 100
const MOST_MILESTONES = 4

const yearOf = ({ at }: PlayedEvening): number => new Date(at).getFullYear()
const faceOf = ({ name, character }: Face): Face => ({ name, character })

export interface WorkedBook extends Book {
  /** For everyone in the book, the names of those whom they have played. */
  opponents(): Map<string, string[]>
}

/** `playing` is the id of the evening of a party that is open now. Until that is over, nobody has won it. */
export function bookOf(entries: Entries, playing?: string): WorkedBook {
  const people = new People(entries.changes)
  const evenings = playedEvenings(withoutForgotten(entries))
  const years = [...new Set(evenings.map(yearOf))].reverse()
  const allTime = addUp(evenings, people, playing)
  const yearly = years.map((year) => ({
    year,
    ...addUp(
      evenings.filter((evening) => yearOf(evening) === year),
      people,
      playing,
    ),
  }))

  // The leader is the year's, and a first is a first ever.
  const milestones = [
    ...yearly.flatMap((period) => period.milestones.filter(({ kind }) => kind === 'newLeader')),
    ...allTime.milestones.filter(({ kind }) => kind !== 'newLeader'),
  ]
  const { ranking } = allTime
  return {
    summary: {
      names: ranking
        .filter(({ name }) => !nameFault(name))
        .toSorted((a, b) => b.lastSeen.localeCompare(a.lastSeen) || b.evenings - a.evenings)
        .slice(0, MOST_NAMES)
        .map(faceOf),
      ...allTime.holders,
      milestones: milestones.slice(0, MOST_MILESTONES),
    },
    pages: [{ year: null, ...allTime }, ...yearly].map(({ year, dates, regulars }) => ({
      year,
      years,
      dates,
      regulars,
    })),
    opponents: () =>
      new Map(
        ranking.map((person) => [
          person.name,
          ranking
            .filter((other) => person.ahead.has(other) || other.ahead.has(person))
            .map(({ name }) => name),
        ]),
      ),
  }
}

interface Period extends Pick<BookPage, 'dates' | 'regulars'> {
  ranking: Figures[]
  holders: Pick<BookSummary, 'champion' | 'loser'>
  milestones: Milestone[]
}

function addUp(evenings: PlayedEvening[], people: People, playing?: string): Period {
  const tally = new Tally(people)
  const stride = Math.ceil(evenings.length / MOST_DATES)
  const graph: { at: string; ratings: Map<Figures, number> }[] = []
  const held: Partial<Record<'champion' | 'loser', { person: Figures; run: number }>> = {}
  let milestones: Milestone[] = []

  for (const [index, evening] of evenings.entries()) {
    const isOwn = evening.id === playing
    const before =
      isOwn && evening.isOver ? tally.ranking.map((person) => ({ person, was: { ...person } })) : null
    const isUnderWay = isOwn && !evening.isOver
    const present = tally.add(evening, isUnderWay)
    for (const person of isUnderWay ? [] : present)
      if (person.streak) held[person.streak.title] = { person, run: person.streak.run }
    if (before) milestones = milestonesSince(before, tally.ranking)
    if ((evenings.length - 1 - index) % stride === 0)
      graph.push({
        at: evening.at,
        ratings: new Map(tally.ranking.map((person) => [person, ratingOf(person)])),
      })
  }

  const { ranking } = tally
  const nemeses = nemesesIn(ranking)
  const [champion, loser] = [held.champion, held.loser].map(
    (holder) => holder && { ...faceOf(holder.person), run: holder.run },
  )
  return {
    ranking,
    milestones,
    holders: { champion, loser },
    dates: graph.map(({ at }) => at),
    regulars: ranking.map((person): Regular => {
      const { evenings: attended, games, wins, losses, titles, form, awards } = person
      return {
        ...faceOf(person),
        ...{ evenings: attended, games, wins, losses, titles, form, awards },
        rating: ratingOf(person),
        ratings: graph.map(({ ratings }) => ratings.get(person) ?? null),
        nemesis: nemeses.get(person),
      }
    }),
  }
}

/** A person's nemesis is whoever leads them by the most games. Of two who lead by as many, it is the better rated. */
function nemesesIn(ranking: Figures[]): Map<Figures, Regular['nemesis']> {
  const nemeses = new Map<Figures, Regular['nemesis']>()
  for (const rival of ranking) {
    for (const [person, ahead] of rival.ahead) {
      const behind = person.ahead.get(rival) ?? 0
      const worst = nemeses.get(person) ?? { ahead: 0, behind: 0 }
      if (ahead - behind > worst.ahead - worst.behind)
        nemeses.set(person, { ...faceOf(rival), ahead, behind })
    }
  }
  return nemeses
}

/** `before` is the ranking as it stood before the evening. A newcomer's first win is no news, since they have not waited for it. */
function milestonesSince(before: { person: Figures; was: Figures }[], ranking: Figures[]): Milestone[] {
  const earlier = new Map(before.map(({ person, was }) => [person, was]))
  const tests: Record<(typeof MILESTONES)[number], (person: Figures, was?: Figures) => boolean> = {
    newLeader: (person) => before.length > 0 && person === ranking[0] && person !== must(before[0]).person,
    firstTitle: (person, was) => person.titles > 0 && !was?.titles,
    streakEnded: (person, was) =>
      was?.streak?.title === 'champion' && was.streak.run > 1 && person.streak?.title !== 'champion',
    firstWin: (person, was) => was?.wins === 0 && person.wins > 0 && person.titles === 0,
  }
  return MILESTONES.flatMap((kind) =>
    ranking
      .filter((person) => tests[kind](person, earlier.get(person)))
      .map((person) => ({
        ...faceOf(person),
        kind,
        ...(kind === 'streakEnded' && { run: earlier.get(person)?.streak?.run }),
      })),
  )
}
