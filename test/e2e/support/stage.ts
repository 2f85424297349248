import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { normal } from '@core/bots/normal'
import { dealFor, playMatch } from '@core/bots/play-game'
import { replay } from '@core/engine/match'
import { GameHistory } from '@core/library/history'
import { newEvening } from '@core/party/shared/evening'
import { PRESET_IDS, presetRules } from '@core/rules/presets'
import { diskFolder } from '@main/storage/disk-folder'
import { tablePath } from '@main/storage/saved-table'
import { randomGame, seededRandom, unwrap } from '../../support/games'

export const tokenOf = (seat) => `token-for-seat-${seat}`
export const TABLE_ID = 'a1b2c3d4e5'
/** For a host that goes and comes back. Meanwhile a test running beside this one could take the usual port. */
export const OWN_PORT = 22_000 + Number(process.env.TEST_PARALLEL_INDEX ?? 0)

function write(path, document) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, JSON.stringify(document))
}

/**
 * Puts a saved table in a data folder. Seat 0 is the owner, unless they are `watching`. `people` lists the other seats that
 * people hold, and the rest are bots. `fool` is the seat that wears the hat.
 */
export function stageTable(
  dataDir,
  kind,
  {
    match = null,
    rules,
    names,
    people = [],
    settings,
    level = 'normal',
    name,
    watching = false,
    evening,
    characters = [],
    fool,
    vanished,
    port = null,
  } = {},
) {
  const players = names ?? match.record.players
  const seats = players.map((player, seat) => ({
    id: seat + 1,
    name: player,
    wins: 0,
    character: characters[seat],
    ...((seat === 0 && !watching) || people.includes(seat)
      ? { kind: 'person', token: tokenOf(seat) }
      : { kind: 'bot', level, caretaker: false }),
  }))
  write(tablePath(dataDir, kind), {
    format: 'tens-and-twos/table',
    version: 1,
    id: TABLE_ID,
    kind,
    name: name ?? 'Friday night',
    rules: rules ?? match?.record.rules ?? presetRules('tens-and-twos'),
    settings: {
      botSpeed: 'instant',
      turnSeconds: null,
      standIns: false,
      locked: kind === 'solo' || kind === 'pass',
      hints: kind === 'solo' || kind === 'pass',
      ...settings,
    },
    owner: kind === 'pass' ? 'token-for-the-window' : tokenOf(0),
    seats,
    waiting: [],
    vanished,
    evening: fool === undefined ? evening : newEvening(1, fool + 1),
    nextPlayerId: seats.length + 1,
    gameNumber: match ? 1 : 0,
    nextDealer: match ? match.record.dealer + 1 : 0,
    port,
    record: match && { ...match.record, players },
  })
}

/** The preferences of a browser that is this guest's from `partyOf`. */
export const asGuest = ({ token }) => ({ seats: [{ table: TABLE_ID, token }] })

export function stageSettings(dataDir, preferences) {
  write(join(dataDir, 'settings.json'), { format: 'tens-and-twos/settings', version: 1, preferences })
}

/** Fills a history with seeded games, one an hour, all played from seat 0. */
export function stageHistory(dataDir, count) {
  const history = new GameHistory(diskFolder(dataDir), () => {})
  for (let game = 0; game < count; game++) {
    const players = 2 + (game % 3)
    const { record } = [...randomGame(presetRules(PRESET_IDS[game % 5]), players, seededRandom(game))].at(-1)
    const levels = record.players.map((_, seat) =>
      seat === 0 ? null : ['normal', 'expert', null, 'hard'][game % 4],
    )
    const named = { ...record, players: ['Fox', 'Otter', 'Magpie', 'Badger'].slice(0, players) }
    history.keep({ id: String(game), record: named, seat: 0, levels }, new Date(Date.UTC(2026, 0, 1, game)))
  }
  history.list()
}

/** A short game that is over, in which seat 0 is left with face-up cards. */
export function finishedGame(players = 2) {
  const games = Array.from({ length: 20 }, (_, seed) =>
    playMatch(
      dealFor(presetRules('tens-and-twos'), ['Fox', 'Otter', 'Magpie'].slice(0, players), seededRandom(seed)),
      Array(players).fill(normal),
      seededRandom(seed),
    ),
  )
  return games
    .filter(({ game }) => game.seats[0].faceUp.length > 0)
    .sort((a, b) => a.game.step - b.game.step)[0]
}

/** Such a game, but for the last move, which a Normal bot makes as soon as the table opens. */
export function endingGame(players) {
  const { record } = finishedGame(players)
  return unwrap(replay({ ...record, moves: record.moves.slice(0, -1) }))
}

export function savedTable(dataDir, kind) {
  return JSON.parse(readFileSync(tablePath(dataDir, kind), 'utf8'))
}
