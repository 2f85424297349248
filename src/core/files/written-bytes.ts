import type { Cause } from '@core/base/cause'
import { fail, type Result } from '@core/base/result'
import { readJson } from './json-text'
import { WrittenFile, type WrittenKind } from './written-file'

/** Reads the JSON of a rules file or a record, and checks its keys. */
export function readWritten(bytes: Uint8Array, kind: WrittenKind): Result<unknown, Cause> {
  const written = new WrittenFile(kind)
  const document = readJson(bytes, { onRepeat: written.onRepeat })
  if (!document.ok) return document
  const checked = written.checked(document.value)
  return checked.ok ? checked : fail(checked.error.cause)
}
