// One file with a player's progress and history, which carries them between the app and the web game.
import * as z from 'zod/mini'
import { because, type Cause, causeAt } from '@core/base/cause'
import { systemClock } from '@core/base/clock'
import { firstFault } from '@core/base/faults'
import { fileHeader } from '@core/base/file-header'
import { FILE_LIMITS, listOf, sizeFault } from '@core/base/file-limits'
import { firstLost } from '@core/base/good-entries'
import { fail, ok, type Result } from '@core/base/result'
import { IN_PLAIN_WORDS } from '@core/base/schema-messages'
import { readJson } from '@core/files/json-text'
import { keptIdOf } from './folder'
import { idOfFile } from './history'
import { readKeptGame } from './kept-game'
import type { PastGames } from './past-games'
import type { KeptProgress } from './progress'
import { keptEveningSchema } from './shared/evenings'
import { type KeptGame, partSchema } from './shared/history'
import { mergedProgress, progressSchema } from './shared/progress'
import { type Imported, MOST_IMPORTED_MIB } from './shared/store'

const FORMAT = 'tens-and-twos/progress-and-history'
const VERSION = 1
const KEPT_ID = /^[\da-f]{16}$/
/** A game's file has a value for about every six bytes. */
const MOST_VALUES = (MOST_IMPORTED_MIB * 2 ** 20) / 4
const GAMES_AT_A_TIME = 20

const documentSchema = z.object({
  ...fileHeader(FORMAT, VERSION),
  progress: z.looseObject({}),
  evenings: listOf(keptEveningSchema, FILE_LIMITS.entries),
  /** Each as the history keeps it, with the id that it is filed under. */
  games: listOf(z.looseObject({ id: z.string().check(z.regex(KEPT_ID)) }), FILE_LIMITS.entries),
})

/** Checking a game means replaying it, so a long history is taken in turns with whatever else is running. */
async function* inTurns<Entry>(entries: Entry[]): AsyncGenerator<Entry> {
  for (const [index, entry] of entries.entries()) {
    if (index % GAMES_AT_A_TIME === GAMES_AT_A_TIME - 1)
      await new Promise<void>((resume) => systemClock.after(0, resume))
    yield entry
  }
}

/** Tells a game whatever its file is called, since a person may have renamed that. */
const signatureOf = ({ finishedAt, players, seat }: KeptGame): string =>
  JSON.stringify([Date.parse(finishedAt), players, seat])

const keptPartOf = (summary: KeptGame): z.infer<typeof partSchema> => partSchema.parse(summary)

export async function exportAll({ history, evenings }: PastGames, progress: KeptProgress): Promise<string> {
  const games = []
  for await (const summary of inTurns(history.list().games)) {
    const read = history.read(summary.file)
    const id = idOfFile(summary.file)
    const kept = { finishedAt: summary.finishedAt, ...keptPartOf(summary) }
    if (read.ok) games.push({ id: KEPT_ID.test(id) ? id : keptIdOf(id), ...read.value.match.record, kept })
  }
  const document = {
    format: FORMAT,
    version: VERSION,
    progress: progressSchema.parse(progress.current),
    evenings: evenings.list(),
    games,
  }
  return `${JSON.stringify(document)}\n`
}

function readDocument(bytes: Uint8Array): Result<z.infer<typeof documentSchema>, Cause> {
  const tooLarge = sizeFault(bytes.length, MOST_IMPORTED_MIB)
  const json = tooLarge ? fail(tooLarge) : readJson(bytes, { mostValues: MOST_VALUES })
  if (!json.ok) return json
  if (Object(json.value).format !== FORMAT) return fail(because('notExport'))
  const parsed = documentSchema.safeParse(json.value, IN_PLAIN_WORDS)
  return parsed.success ? ok(parsed.data) : fail(firstFault(parsed.error))
}

/** Adds what is new, and takes nothing away. The whole file is checked before any of it is kept. */
export async function importAll(
  bytes: Uint8Array,
  { history, evenings }: PastGames,
  progress: KeptProgress,
): Promise<Result<Imported, Cause>> {
  const document = readDocument(bytes)
  if (!document.ok) return document
  const brought = progressSchema.parse(document.value.progress)
  const lost = firstLost({ progress: document.value.progress }, { progress: brought })
  if (lost !== null) return fail(causeAt(lost, because('syntax.InvalidSymbol')))

  const known = new Set(history.list().games.map(signatureOf))
  const fresh = []
  for await (const [index, { id, ...game }] of inTurns([...document.value.games.entries()])) {
    const read = readKeptGame(game, id)
    if (!read.ok) return fail(causeAt(`games[${index}]`, read.error))
    const { match, summary } = read.value
    if (!known.has(signatureOf(summary))) fresh.push({ id, record: match.record, summary })
  }

  let games = 0
  let isTaken = true
  for await (const { id, record, summary } of inTurns(fresh)) {
    if (history.add(id, { record, ...keptPartOf(summary) }, new Date(summary.finishedAt))) games++
    // A full disk is told of once, and not for every game.
    isTaken &&= history.ensureKept()
  }
  const { merged, added } = mergedProgress(progress.current, brought)
  progress.change(() => merged)
  return ok({
    games,
    evenings: document.value.evenings.filter((evening) => evenings.add(evening)).length,
    results: added,
  })
}
