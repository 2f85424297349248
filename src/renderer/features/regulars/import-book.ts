import { t } from '@renderer/locales/i18n'
import type { Bookkeeping } from '@renderer/session/platform'
import { fileFaultInWords } from '@renderer/ui/cause-words'
import { bytesOfChosen } from '@renderer/ui/files'
import { changeRefusalInWords } from './change-words'

export interface Outcome {
  words: string
  isFault: boolean
}

/** Adds an exported book to this computer's own. */
export async function importBook(keeper: Bookkeeping, file: File): Promise<Outcome> {
  const bytes = await bytesOfChosen(file)
  const added = bytes.ok ? await keeper.importBook(bytes.value) : bytes
  if (!added.ok) return { words: fileFaultInWords(file.name, added.error), isFault: true }
  if (!added.value) return { words: changeRefusalInWords('unsaved'), isFault: true }
  const isNews = Object.values(added.value).some((count) => count > 0)
  return { words: isNews ? t('regulars.imported', added.value) : t('regulars.nothingNew'), isFault: false }
}
