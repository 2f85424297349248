import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { presetRules } from '@shared/presets'
import { tablePath } from '../../../src/main/storage/saved-table'

export const tokenOf = (seat) => `token-for-seat-${seat}`
export const TABLE_ID = 'a1b2c3d4e5'

function write(path, document) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, JSON.stringify(document))
}

/**
 * Puts a saved table in a data folder. Seat 0 is a person and the owner. `people` lists the other seats that
 * people hold, and the rest are bots.
 */
export function stageTable(
  dataDir,
  kind,
  { played = null, rules, names, people = [], settings, level = 'normal', name } = {},
) {
  const players = names ?? played.record.players
  const seats = players.map((player, seat) => ({
    id: seat + 1,
    name: player,
    wins: 0,
    ...(seat === 0 || people.includes(seat)
      ? { kind: 'person', token: tokenOf(seat) }
      : { kind: 'bot', level, caretaker: false }),
  }))
  write(tablePath(dataDir, kind), {
    format: 'tens-and-twos/table',
    version: 1,
    id: TABLE_ID,
    kind,
    name: name ?? 'Friday night',
    rules: rules ?? played?.record.rules ?? presetRules('tens-and-twos'),
    settings: {
      botSpeed: 'instant',
      turnSeconds: null,
      standIns: false,
      locked: kind === 'solo',
      ...settings,
    },
    owner: tokenOf(0),
    seats,
    waiting: [],
    nextPlayerId: seats.length + 1,
    gameNumber: played ? 1 : 0,
    nextDealer: played ? played.record.dealer + 1 : 0,
    port: null,
    record: played && { ...played.record, players },
  })
}

export function stageSettings(dataDir, preferences) {
  write(join(dataDir, 'settings.json'), { format: 'tens-and-twos/settings', version: 1, preferences })
}

export function savedTable(dataDir, kind) {
  return JSON.parse(readFileSync(tablePath(dataDir, kind), 'utf8'))
}
