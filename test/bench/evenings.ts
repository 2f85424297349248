import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { keptIdOf } from '@core/library/folder'
import { playEvening } from '../support/evenings'
import { GUEST_NAMES } from '../support/parties'

const GAMES_AN_EVENING = 5
const PATTERNS = 20

/** Evenings of five out of twenty people, one every three days. Twenty are played, into the folder `played` if it is empty, and the rest are copies of those. */
export function stageEvenings(dataDir, total, played) {
  for (let seed = 1, isNew = readdirSync(played).length === 0; isNew && seed <= PATTERNS; seed++) {
    const names = [0, 1, 3, 7, 12].map((step) => GUEST_NAMES[(seed + step) % 20])
    playEvening(played, { on: '2026-01-01', names, games: GAMES_AN_EVENING, seed })
  }
  const read = (folder) =>
    readdirSync(join(played, folder)).map((file) =>
      JSON.parse(readFileSync(join(played, folder, file), 'utf8')),
    )
  const write = (folder, id, document) => {
    mkdirSync(join(dataDir, folder), { recursive: true })
    writeFileSync(join(dataDir, folder, `${keptIdOf(id)}.json`), JSON.stringify(document))
  }
  const [evenings, games] = [read('evenings'), read('history/watched')]
  for (let index = 0; index < total / GAMES_AN_EVENING; index++) {
    const [pattern, table] = [evenings[index % PATTERNS], `copy${index}`]
    const at = (minutes) => new Date(Date.UTC(2018, 0, 3 * index, 19, minutes)).toISOString()
    write('evenings', `${table}-1`, { ...pattern, table, finishedAt: at(60) })
    for (const [number, game] of games
      .filter(({ kept }) => kept.party.evening === `${pattern.table}-1`)
      .entries()) {
      const kept = {
        ...game.kept,
        finishedAt: at(number),
        party: { ...game.kept.party, evening: `${table}-1` },
      }
      write('history/watched', `${table}-${number + 1}`, { ...game, kept })
    }
  }
}
