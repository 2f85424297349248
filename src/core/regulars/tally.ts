// Adds up evenings, one after another, into each person's figures.
import { rate, rating } from 'openskill'
import { bradleyTerryFull } from 'openskill/models'
import { nameKey } from '@core/base/names'
import { must } from '@core/base/result'
import type { Face, Regular } from '@core/party/shared/regulars'
import type { Line } from './entries'
import type { PlayedEvening } from './evenings'
import type { People } from './people'

/** Points of rating to one unit of openskill's, whose scale starts at 25. So everyone starts at 1,000. */
const POINTS = 40
/** Luck decides much of a game, so one game moves a rating little: about 12 points for a duel between newcomers. */
const NEWCOMER = rating({ sigma: 25 / 9 })
/** With this model first place gains what last place loses. The default one rewards a win at a full table little. */
const MODEL = { model: bradleyTerryFull, beta: 25 / 3 }

const GAMES_IN_FORM = 5

type Counted = 'evenings' | 'games' | 'wins' | 'losses' | 'titles'

export interface Figures extends Face, Pick<Regular, Counted | 'form' | 'awards'> {
  skill: typeof NEWCOMER
  /** How often they have finished ahead of each other person. */
  ahead: Map<Figures, number>
  /** The title that they took on their latest evening, and on how many of their evenings in a row. */
  streak?: { title: NonNullable<Line['title']>; run: number }
  lastSeen: string
}

export const ratingOf = ({ skill }: Figures): number => Math.round(skill.mu * POINTS)

export class Tally {
  private readonly byName = new Map<string, Figures>()

  constructor(private readonly people: People) {}

  /** Best first. */
  get ranking(): Figures[] {
    return [...this.byName.values()].sort(
      (a, b) => b.skill.mu - a.skill.mu || b.wins - a.wins || b.games - a.games,
    )
  }

  /** Gives the person of each line. An evening that `isUnderWay` has given no title yet. */
  add(evening: PlayedEvening, isUnderWay: boolean): Figures[] {
    const names = this.people.namesAt(evening)
    const present = evening.lines.map(({ name }) => this.personCalled(must(names.get(nameKey(name)))))
    for (const [index, line] of evening.lines.entries()) addLine(must(present[index]), line, present)
    for (const person of new Set(present)) {
      person.evenings++
      person.lastSeen = evening.at
      const { title } = evening.lines.find((line, index) => line.title && present[index] === person) ?? {}
      if (isUnderWay) continue
      person.titles += Number(title === 'champion')
      person.streak = title && { title, run: 1 + (person.streak?.title === title ? person.streak.run : 0) }
    }

    for (const { order } of evening.played) {
      const finishers = order.map((name) =>
        name === null ? undefined : this.byName.get(nameKey(names.get(nameKey(name)) ?? '')),
      )
      addGame(finishers)
    }
    // Where none of its games was kept, its standings are all that there is to rate.
    if (evening.played.length === 0) addRatings(present)
    return present
  }

  /** Under the latest spelling of their name. */
  private personCalled(name: string): Figures {
    const person = this.byName.get(nameKey(name)) ?? {
      ...{ name, evenings: 0, games: 0, wins: 0, losses: 0, titles: 0, form: [], awards: [] },
      ...{ skill: NEWCOMER, ahead: new Map(), lastSeen: '' },
    }
    person.name = name
    this.byName.set(nameKey(name), person)
    return person
  }
}

function addLine(person: Figures, line: Line, present: Figures[]): void {
  person.character = line.character ?? person.character
  person.games += line.games
  person.wins += line.wins
  person.losses += line.losses
  for (const [index, other] of present.entries()) {
    const times = line.ahead[index]
    if (times && other !== person) person.ahead.set(other, (person.ahead.get(other) ?? 0) + times)
  }
  for (const award of line.awards) {
    const best = person.awards.find(({ kind }) => kind === award.kind)
    if (!best || award.size > best.size)
      person.awards = [...person.awards.filter((other) => other !== best), award]
  }
}

/** A bot keeps its place in the order, and is not rated. */
function addGame(order: (Figures | undefined)[]): void {
  for (const [place, person] of order.entries()) {
    const result = place === 0 ? 'win' : place === order.length - 1 ? 'loss' : 'between'
    if (person) person.form = [...person.form.slice(1 - GAMES_IN_FORM), result]
  }
  addRatings(order.filter((person) => person !== undefined))
}

function addRatings(order: Figures[]): void {
  const rated = [...new Set(order)]
  if (rated.length < 2) return
  const after = rate(
    rated.map(({ skill }) => [skill]),
    MODEL,
  )
  for (const [place, person] of rated.entries()) person.skill = must(after[place]?.[0])
}
