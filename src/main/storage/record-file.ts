import { inEnglish } from '@core/base/in-english'
import { fail, type Result } from '@core/base/result'
import { describeFault } from '@core/engine/faults'
import { type Replay, replay } from '@core/engine/match'
import { WrittenFile } from '@core/files/written-file'
import { readJsonFile } from './json-file'

export interface RecordFileFault {
  /** The index of the refused move, or null for a bad file. */
  move: number | null
  cause: string
}

export function readRecordFile(path: string): Result<Replay, RecordFileFault> {
  const written = new WrittenFile('record')
  const document = readJsonFile(path, { onRepeat: written.onRepeat })
  if (!document.ok) return fail({ move: null, cause: inEnglish(document.error.cause) })
  const checked = written.checked(document.value)
  if (!checked.ok) return fail({ move: checked.error.move, cause: inEnglish(checked.error.cause) })
  const played = replay(checked.value)
  if (played.ok) return played
  return fail({
    move: played.error.kind === 'badRecord' ? null : played.error.index,
    cause: describeFault(played.error),
  })
}
