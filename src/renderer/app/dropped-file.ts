import { nextTick } from 'vue'
import type { Cause } from '@core/base/cause'
import { BOOK_FORMAT, RECORD_FORMAT, RULES_FORMAT } from '@core/base/file-header'
import { ok } from '@core/base/result'
import { readJson } from '@core/files/json-text'
import { readWritten } from '@core/files/written-bytes'
import { type NamedRules, readRuleSet } from '@core/rules/rules-file'
import { useReplay } from '@renderer/features/history'
import { useRuleSets } from '@renderer/features/house-rules'
import { importBook } from '@renderer/features/regulars'
import { loadFurtherWords, t } from '@renderer/locales/i18n'
import { useDialogs } from '@renderer/session/dialogs'
import { isolated } from '@renderer/session/names'
import { useOwnTables } from '@renderer/session/own-tables'
import { useNavigation } from '@renderer/session/navigation'
import { bookkeeping, hosting } from '@renderer/session/platform'
import { useVisit } from '@renderer/session/visit'
import { fileFaultInWords } from '@renderer/ui/cause-words'
import { bytesOfChosen } from '@renderer/ui/files'
import { useNotices } from '@renderer/ui/notices'

/** Opens a record, a rules file or a book, by what the file says that it is. */
export async function openDropped(file: File): Promise<void> {
  await loadFurtherWords()
  const [notices, dialogs] = [useNotices(), useDialogs()]
  const refuse = (cause: Cause): void => notices.warn(() => fileFaultInWords(file.name, cause))
  const bytes = await bytesOfChosen(file)
  if (!bytes.ok) return refuse(bytes.error)
  const json = readJson(bytes.value)
  if (!json.ok) return refuse(json.error)
  const [, format] = Object.entries(Object(json.value)).find(([key]) => /^\s*format\s*$/i.test(key)) ?? []

  if (format === RECORD_FORMAT) {
    const record = readWritten(bytes.value, 'record')
    dialogs.closeAll()
    return useReplay().open(file.name, record.ok ? ok({ document: record.value, seat: null }) : record)
  }
  if (format === RULES_FORMAT) {
    const document = readWritten(bytes.value, 'rules')
    const read = document.ok ? readRuleSet(document.value) : document
    return read.ok ? takeRules({ ...read.value.rules, name: read.value.name.trim() }) : refuse(read.error)
  }
  if (format !== BOOK_FORMAT) return refuse(t('file.notKnown'))
  if (!bookkeeping) return refuse(t('file.bookNeedsApp'))
  if (!(await notices.ask('importBook', { file: isolated(file.name) }))) return
  const { words, isFault } = await importBook(bookkeeping, file)
  if (isFault) return notices.warn(words)
  // A book that is open already has to be read again.
  dialogs.closeAll()
  await nextTick()
  dialogs.show('regulars')
  notices.remark(words)
}

/** Keeps them, and plays by them wherever that disturbs no game. */
async function takeRules(rules: NamedRules): Promise<void> {
  const visit = useVisit()
  if (!(await useRuleSets().save(rules))) return
  if (hosting && !visit.destination && useNavigation().page !== 'otherTab') {
    useDialogs().closeAll()
    await useOwnTables().openOwn('solo')
  }
  if (visit.table?.you.owner && !visit.table.game) await visit.ask({ type: 'setRules', rules })
  useNotices().remark(t('editor.kept', { name: isolated(rules.name) }))
}
