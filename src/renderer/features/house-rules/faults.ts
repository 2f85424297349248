import { MAX_NAME_LENGTH, nameSchema } from '@core/base/names'
import { RANKS } from '@core/rules/cards'
import { conflictAt, conflictIn, hasTooManyNotLast } from '@core/rules/conflicts'
import type { Rules } from '@core/rules/presets'
import { nouns, t } from '@renderer/locales/i18n'
import { refusalInWords } from '@renderer/session/refusals'

/** Why rules that are being edited can be neither used nor kept, or null if they can. */
export function faultIn(rules: Rules): string | null {
  const conflict = conflictIn(rules)
  if (conflict) {
    const rank = RANKS.find((each) => conflictAt(rules, each) === conflict)
    const words = t(`conflict.${conflict}`)
    return rank ? t('conflict.at', { rank: nouns.rank(rank), conflict: words }) : words
  }
  if (hasTooManyNotLast(rules)) return refusalInWords('tooManyNotLast')
  const isUnfit = rules.name?.trim() && !nameSchema.safeParse(rules.name).success
  return isUnfit ? t('editor.nameUnfit', { limit: MAX_NAME_LENGTH }) : null
}
