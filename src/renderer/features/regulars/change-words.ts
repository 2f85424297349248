import type { ChangeRefusal, NameChange } from '@core/regulars/shared/changes'
import { isMessageKey, t } from '@renderer/locales/i18n'
import { isolated } from '@renderer/session/names'
import { refusalInWords } from '@renderer/session/refusals'

/** What is wrong with a name is said as it is at a table. */
export function changeRefusalInWords(refusal: ChangeRefusal): string {
  const key = `regulars.refusal.${refusal}`
  return isMessageKey(key) ? t(key) : refusalInWords(refusal)
}

export const changeInWords = ({ kind, name, into = '' }: NameChange): string =>
  t(`regulars.changed.${kind}`, { name: isolated(name), into: isolated(into) })
