import type { StorageNotice } from '@core/library/shared/store'
import { t } from '@renderer/locales/i18n'
import { causeInWords } from '@renderer/ui/cause-words'
import { useNotices } from '@renderer/ui/notices'

export function warnOfStorage(notice: StorageNotice): void {
  useNotices().warn(() =>
    t(`storage.${notice.kind}`, { ...notice, cause: 'cause' in notice && causeInWords(notice.cause) }),
  )
}
