import { type Cause, worded } from '@core/base/cause'
import { t } from '@renderer/locales/i18n'

/** These messages are in further.ts, which the desktop app loads at launch. */
export const causeInWords = (cause: Cause): string =>
  worded(cause, (code, values) => t(`cause.${code}`, values))

export const fileFaultInWords = (file: string, cause: Cause): string =>
  t('file.fault', { file, cause: causeInWords(cause) })
