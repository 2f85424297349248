import { useEventListener } from '@vueuse/core'
import { t } from '@renderer/locales/i18n'
import { useNotices } from '@renderer/ui/notices'

/** Opens files that are dropped on the window. Left to itself, a browser would leave the table to show them. */
export function useDroppedFiles(): void {
  const notices = useNotices()
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false

  useEventListener('dragover', (event) => hasFiles(event) && event.preventDefault())
  useEventListener('drop', async (event) => {
    if (!hasFiles(event)) return
    event.preventDefault()
    const files = [...(event.dataTransfer?.files ?? [])]
    const opener = await import('./dropped-file').catch(() => null)
    if (!opener) return notices.warn(() => t('app.notLoaded'))
    for (const file of files) await opener.openDropped(file)
  })
}
