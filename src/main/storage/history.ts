import { createHash } from 'node:crypto'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import * as z from 'zod'
import type { StorageNotice } from '@shared/desktop'
import { firstFault } from '@shared/faults'
import { type FinishedGame, type History, type KeptGame, keptGameSchema, partSchema } from '@shared/history'
import { isHouseRules } from '@shared/presets'
import { fail, ok, type Result } from '@shared/result'
import { describeFault } from '../engine/faults'
import { type Replay, replay } from '../engine/replay'
import { writeDurably } from './durable-write'
import { causeOf, readJsonFile } from './json-file'

/** A kept game is an ordinary record with this one field added, so `replay` reads it as it is. */
const keptSchema = z.object({ kept: partSchema.extend({ finishedAt: z.iso.datetime() }) })

/** Only a cache, which spares replaying every game to list them. `stamp` tells when a file has changed. */
const indexSchema = z.array(z.object({ stamp: z.string(), summary: keptGameSchema }))

/** Every finished game, a file each, so that damage to one harms no other. */
export class GameHistory {
  private readonly dir: string
  private readonly indexPath: string

  constructor(
    dataDir: string,
    private readonly notify: (notice: StorageNotice) => void,
  ) {
    this.dir = join(dataDir, 'history')
    this.indexPath = join(dataDir, 'history-index.json')
  }

  /** Keeps a game once, and only if it really is a finished game: the record comes from another computer. */
  keep({ id, record, seat, levels }: FinishedGame, finishedAt = new Date()): boolean {
    const path = join(this.dir, `${createHash('sha256').update(id).digest('hex').slice(0, 16)}.json`)
    if (existsSync(path)) return false
    const played = replay(record)
    if (!played.ok || played.value.game.phase !== 'over') return false
    try {
      writeDurably(path, JSON.stringify({ ...played.value.record, kept: { finishedAt, seat, levels } }))
      return true
    } catch (thrown) {
      this.notify({ kind: 'unsaved', path, cause: causeOf(thrown) })
      return false
    }
  }

  read(file: string): Result<{ played: Replay; summary: KeptGame }, string> {
    const document = readJsonFile(join(this.dir, basename(file)))
    if (!document.ok) return fail(document.error.cause)
    const played = replay(document.value)
    if (!played.ok) return fail(describeFault(played.error))
    const kept = keptSchema.safeParse(document.value)
    if (!kept.success) return fail(firstFault(kept.error))

    const { record, game } = played.value
    if (game.phase !== 'over' || !game.seats[kept.data.kept.seat])
      return fail('it is not a finished game of yours')
    const { rules, players } = record
    const summary = {
      ...kept.data.kept,
      file,
      preset: rules.preset,
      houseRules: isHouseRules(rules, players.length),
      players,
      places: game.places,
    }
    return ok({ played: played.value, summary })
  }

  list(): History {
    const cached = this.readIndex()
    const known = new Map(cached.map((entry) => [entry.stamp, entry]))
    const index: typeof cached = []
    const damaged: History['damaged'] = []

    for (const file of this.files()) {
      const stats = statSync(join(this.dir, file), { throwIfNoEntry: false })
      const stamp = `${file} ${stats?.size} ${stats?.mtimeMs}`
      const entry = known.get(stamp)
      const read = entry ? ok(entry) : this.read(file)
      if (read.ok) index.push({ stamp, summary: read.value.summary })
      else damaged.push({ file: join(this.dir, file), cause: read.error })
    }
    if (index.some(({ stamp }) => !known.has(stamp))) this.writeIndex(index)

    const games = index
      .map(({ summary }) => summary)
      .sort((a, b) => Date.parse(b.finishedAt) - Date.parse(a.finishedAt))
    return { games, damaged }
  }

  private files(): string[] {
    try {
      return readdirSync(this.dir).filter((file) => file.endsWith('.json'))
    } catch {
      return []
    }
  }

  private readIndex(): z.infer<typeof indexSchema> {
    const document = readJsonFile(this.indexPath)
    return indexSchema.safeParse(document.ok && document.value).data ?? []
  }

  private writeIndex(index: z.infer<typeof indexSchema>): void {
    try {
      writeDurably(this.indexPath, JSON.stringify(index))
    } catch {
      // Without its cache the history is only slower to open.
    }
  }
}
