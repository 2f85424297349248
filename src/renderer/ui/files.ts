import type { Cause } from '@core/base/cause'
import { sizeFault } from '@core/base/file-limits'
import { fail, type Result } from '@core/base/result'
import type { WrittenKind } from '@core/files/written-file'
import { t } from '@renderer/locales/i18n'

export async function readChosenFile(file: File, kind: WrittenKind): Promise<Result<unknown, Cause>> {
  const tooLarge = sizeFault(file.size)
  if (tooLarge) return fail(tooLarge)
  // Loaded on first use, so that the reader's libraries stay out of a phone's first download.
  const reader = await import('@core/files/written-bytes').catch(() => null)
  if (!reader) return fail(t('file.noReader'))
  const bytes = await file.arrayBuffer().catch(() => null)
  return bytes ? reader.readWritten(new Uint8Array(bytes), kind) : fail(t('file.unreadable'))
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
