import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { replay } from '@core/engine/match'
import { emptyParty } from '@core/party/state'
import { presetRules } from '@core/rules/presets'
import { Archive } from '@main/host/archive'
import { unwrap } from './games'
import { openTable } from './tables'

/** Plays an evening at a real party, which keeps it in this data folder as `serve` does. A name may come as `[name, character]`. */
export function playEvening(
  dataDir,
  { on, names, games = 3, bots = 0, ends = true, seed = Date.parse(on) / 36e5 },
) {
  const archive = new Archive({ dataDir, release: 'test', notify: () => {} })
  let now = new Date(`${on}T19:00`)
  const state = { ...emptyParty(`t${seed}`, 'serve', 'Sunday'), rules: presetRules('classic') }
  const room = openTable({ state, seed, save: (saved) => (archive.observe(saved, now), true) })
  const [owner] = names.map((given) => {
    const [name, character] = [given].flat()
    const guest = room.connect()
    guest.ask({ type: 'join', name, character })
    return guest
  })
  for (let bot = 0; bot < bots; bot++) owner.ask({ type: 'addBot', level: 'normal' })
  for (let game = 0; game < games; game++) {
    now = new Date(now.getTime() + 600_000)
    owner.ask({ type: 'start', split: names.length > 5 })
    room.finishRound()
  }
  if (ends) owner.ask({ type: 'endEvening' })
  room.party.close()
  return room.party.state
}

/** Each kept game's order of finishing, from its record alone, the earliest first. A bot is null. */
export function recordedGames(dataDir) {
  const folder = join(dataDir, 'history', 'watched')
  return readdirSync(folder)
    .map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')))
    .map(({ kept, ...record }) => ({
      at: kept.finishedAt,
      order: unwrap(replay(record)).game.places.map((seat) =>
        kept.levels[seat] ? null : record.players[seat],
      ),
    }))
    .sort((a, b) => a.at.localeCompare(b.at))
}

const [ANN, BOB, CAT, DAN] = [
  ['Ann', 'fox'],
  ['Bob', 'badger'],
  ['Cat', 'lynx'],
  ['Dan', 'heron'],
]

/** Five Sundays over two years. Ann once types her name carelessly, and once misspells it. */
export function fiveSundays(dataDir) {
  return [
    { on: '2025-12-14', names: [ANN, BOB, CAT] },
    { on: '2025-12-21', names: [' a NN ', BOB, CAT, DAN], bots: 1 },
    { on: '2026-01-04', names: ['Anm', BOB, DAN], games: 4 },
    { on: '2026-01-11', names: [ANN, CAT, DAN, 'Eve'], ends: false },
    { on: '2026-01-18', names: [ANN, BOB, CAT, DAN, 'Eve'], games: 5 },
  ].map((evening) => playEvening(dataDir, evening))
}
