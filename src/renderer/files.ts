import { messageOf } from '@shared/faults'
import { readJson, sizeFault } from '@shared/json-text'
import { fail, type Result } from '@shared/result'

export async function readChosenFile(file: File): Promise<Result<unknown, string>> {
  const tooLarge = sizeFault(file.size)
  if (tooLarge) return fail(tooLarge)
  try {
    return readJson(new Uint8Array(await file.arrayBuffer()))
  } catch (thrown) {
    return fail(messageOf(thrown))
  }
}

/** A download in a browser, and a Save dialog in the app. */
export function offerFile(name: string, content: object): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(
    new Blob([`${JSON.stringify(content, null, 2)}\n`], { type: 'application/json' }),
  )
  link.download = `${name}.json`
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
