import type { Cause } from '@core/base/cause'
import { sizeFault } from '@core/base/file-limits'
import { fail, ok, type Result } from '@core/base/result'
import type { WrittenKind } from '@core/files/written-file'
import { t } from '@renderer/locales/i18n'

/** A file that is too large is refused before it is read. */
export async function bytesOfChosen(
  file: File,
  mostMiB?: number,
): Promise<Result<Uint8Array<ArrayBuffer>, Cause>> {
  const tooLarge = sizeFault(file.size, mostMiB)
  if (tooLarge) return fail(tooLarge)
  const bytes = await file.arrayBuffer().catch(() => null)
  return bytes ? ok(new Uint8Array(bytes)) : fail(t('file.unreadable'))
}

export async function readChosenFile(file: File, kind: WrittenKind): Promise<Result<unknown, Cause>> {
  const bytes = await bytesOfChosen(file)
  if (!bytes.ok) return bytes
  // Loaded on first use, so that the reader's libraries stay out of a phone's first download.
  const reader = await import('@core/files/written-bytes').catch(() => null)
  return reader ? reader.readWritten(bytes.value, kind) : fail(t('file.noReader'))
}

/** A download in a browser, and a Save dialog in the app. */
export function offerBlob(fileName: string, blob: Blob): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(blob)
  link.download = fileName
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

export function offerFile(name: string, content: object): void {
  offerBlob(`${name}.json`, new Blob([`${JSON.stringify(content, null, 2)}\n`], { type: 'application/json' }))
}
