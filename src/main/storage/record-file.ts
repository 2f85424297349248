import { inEnglish } from '@core/base/in-english'
import { fail, type Result } from '@core/base/result'
import { type Match, replay } from '@core/engine/match'
import { describeFault } from '@core/engine/replay-faults'
import { WrittenFile } from '@core/files/written-file'
import { readJsonFile } from './json-file'

export interface RecordFileFault {
  /** The index of the refused move, or null for a bad file. */
  move: number | null
  cause: string
}

export function readRecordFile(path: string): Result<Match, RecordFileFault> {
  const written = new WrittenFile('record')
  const document = readJsonFile(path, { onRepeat: written.onRepeat })
  if (!document.ok) return fail({ move: null, cause: inEnglish(document.error.cause) })
  const checked = written.checked(document.value)
  if (!checked.ok) return fail({ move: checked.error.move, cause: inEnglish(checked.error.cause) })
  const match = replay(checked.value)
  if (match.ok) return match
  return fail({
    move: match.error.kind === 'badRecord' ? null : match.error.index,
    cause: describeFault(match.error),
  })
}
