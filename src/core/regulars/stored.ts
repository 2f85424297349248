// Turns what the history has kept into the book's entries.
import { nameKey } from '@core/base/names'
import { must } from '@core/base/result'
import { eveningId, type KeptEvening } from '@core/library/shared/evenings'
import type { KeptGame } from '@core/library/shared/history'
import { loserOf, rankingOf, type Standing } from '@core/party/shared/evening'
import type { Entries, EveningEntry, GameEntry } from './entries'

/** A table's games are numbered on through those that were abandoned, which leave no record. */
const MOST_ABANDONED = 30
/** So that a file with an absurd count cannot hold the search up. */
const HIGHEST_GAME_NUMBER = 20_000

export interface StoredGame extends KeptGame {
  /** The same on every computer that has kept it. */
  id: string
  /** This computer kept it as its host, with no seat. */
  isWatched: boolean
}

/** Gives the id under which the history keeps a table's game. */
export type GameIdOf = (table: string, gameNumber: number) => string

type Named = Pick<Standing, 'id' | 'name'>

const peopleIn = ({ evening }: KeptEvening): Standing[] =>
  rankingOf(evening).filter(({ level }) => level === null)
const peopleAt = ({ players, levels }: KeptGame): number[] =>
  [...players.keys()].filter((seat) => !levels[seat])

/**
 * Solo games and other hosts' parties are left out. A file that does not say where it was played is taken to be of a
 * party here if two people were in it.
 */
export function entriesOf(evenings: KeptEvening[], games: StoredGame[], idOf: GameIdOf): Entries {
  const links = linksOf(evenings, games, idOf)
  const hosted = evenings.filter((kept) => kept.hosted ?? peopleIn(kept).length > 1)
  const names = new Map(hosted.map((kept) => [eveningId(kept), toldApart(peopleIn(kept))]))
  return {
    evenings: hosted.map((kept) => eveningEntry(kept, must(names.get(eveningId(kept))))),
    games: games.flatMap((game) => {
      const evening = links.get(game.id)
      const known = names.get(evening ?? '')
      const isHosted =
        known !== undefined || game.isWatched || (game.party?.hosted ?? peopleAt(game).length > 1)
      return isHosted ? gameEntry(game, evening, known) : []
    }),
    changes: [],
  }
}

/** Someone's own name, and the one that the book knows them by. */
type Known = Named & { inBook: string }

/** Of two people with one name, whoever came second is "Ann (2)". */
function toldApart(people: Named[]): Known[] {
  const taken = new Set(people.map(({ name }) => nameKey(name)))
  const seen = new Set<string>()
  return people
    .toSorted((a, b) => a.id - b.id)
    .map(({ id, name }) => {
      let inBook = name
      if (seen.has(nameKey(name))) for (let n = 2; taken.has(nameKey(inBook)); n++) inBook = `${name} (${n})`
      taken.add(nameKey(inBook))
      seen.add(nameKey(name))
      return { id, name, inBook }
    })
}

function eveningEntry(kept: KeptEvening, known: Known[]): EveningEntry {
  const { evening } = kept
  const people = peopleIn(kept)
  // A title takes company to be worth anything.
  const [champion, loser] = people.length > 1 ? [rankingOf(evening)[0]?.id, loserOf(evening)] : []
  return {
    id: eveningId(kept),
    at: kept.finishedAt,
    games: evening.games,
    isOver: evening.isOver,
    lines: people.map(({ id, character, played, wins, losses, ahead }) => ({
      name: must(known.find((person) => person.id === id)).inBook,
      character,
      games: played,
      wins,
      losses,
      ahead: people.map((other) => ahead[other.id] ?? 0),
      awards: evening.awards.flatMap(({ player, kind, size, card }) =>
        player === id ? { kind, size, card } : [],
      ),
      title: id === champion ? 'champion' : id === loser ? 'loser' : undefined,
    })),
  }
}

function gameEntry(game: StoredGame, evening: string | undefined, inEvening: Known[] = []): GameEntry {
  const { party, players, places } = game
  const seats = peopleAt(game)
  const here = toldApart(
    seats.map((seat) => ({ id: party?.players[seat] ?? seat, name: must(players[seat]) })),
  )
  function nameAt(seat: number): string | null {
    if (!seats.includes(seat)) return null
    const id = party?.players[seat]
    const own =
      inEvening.find((person) => person.id === id) ?? here.find((person) => person.id === (id ?? seat))
    return must(own).inBook
  }
  return { id: game.id, at: game.finishedAt, evening, order: places.map(nameAt) }
}

/** The id of each game's evening. A game that does not name one is found by its own id, which comes from its table's. */
function linksOf(evenings: KeptEvening[], games: StoredGame[], idOf: GameIdOf): Map<string, string> {
  const links = new Map(games.flatMap(({ id, party }) => (party ? [[id, party.evening] as const] : [])))
  const unlinked = new Map(games.filter(({ party }) => !party).map((game) => [game.id, game]))
  const byTable = new Map<string, KeptEvening[]>()
  for (const kept of evenings.filter((each) => peopleIn(each).length > 1 || each.hosted))
    byTable.set(kept.table, [...(byTable.get(kept.table) ?? []), kept])

  for (const [table, atTable] of unlinked.size > 0 ? byTable : []) {
    const highest = atTable.reduce((sum, { evening }) => sum + evening.games + MOST_ABANDONED, 0)
    let left = Array.from({ length: Math.min(highest, HIGHEST_GAME_NUMBER) }).flatMap(
      (_, index) => unlinked.get(idOf(table, index + 1)) ?? [],
    )
    const inOrder = atTable.toSorted((a, b) => a.evening.number - b.evening.number)
    for (const kept of inOrder) {
      // An evening is stored just after its latest game.
      const isByThen = (game: StoredGame): boolean =>
        Date.parse(game.finishedAt) <= Date.parse(kept.finishedAt)
      const byThen = left.filter(isByThen)
      const later = left.filter((game) => !isByThen(game))
      // A clock that was put back can date its games later, and the last evening then takes as many as it lacks.
      const own =
        kept === inOrder.at(-1)
          ? [...byThen, ...later].slice(0, Math.max(byThen.length, kept.evening.games))
          : byThen
      for (const { id } of own.slice(-kept.evening.games)) links.set(id, eveningId(kept))
      left = later
    }
  }
  return links
}
