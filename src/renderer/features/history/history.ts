import { defineStore } from 'pinia'
import { onBeforeUnmount, onMounted, type Ref, shallowRef } from 'vue'
import { must } from '@core/base/result'
import type { KeptEvening } from '@core/library/shared/evenings'
import type { History } from '@core/library/shared/history'
import { playerStore } from '@renderer/session/platform'

const FIRST_LISTED = 40
const MORE_LISTED = 200

/** The list of past games and the reader's place in it, which outlast a replay or a call to the table. */
export const useHistory = defineStore('history', () => {
  const kept = shallowRef<History | null>(null)
  const evenings = shallowRef<KeptEvening[]>([])
  const listed = shallowRef(FIRST_LISTED)
  /** How far each part of the screen is scrolled. */
  const scrolled = shallowRef<number[]>([])
  /** The `data-place` of what is to have the focus. The heading's is empty. */
  const focused = shallowRef('')

  async function refresh(): Promise<void> {
    const archive = must(playerStore.archive)
    ;[kept.value, evenings.value] = await Promise.all([archive.history(), archive.evenings()])
  }

  function listMore(): void {
    listed.value += MORE_LISTED
  }

  function forget(): void {
    kept.value = null
    scrolled.value = []
    focused.value = ''
    listed.value = FIRST_LISTED
  }

  return { kept, evenings, listed, scrolled, focused, refresh, listMore, forget }
})

/** Gives the history's screen back as it was left: scrolled as far, and with the focus on what was opened. */
export function useHistoryPlace(root: Readonly<Ref<HTMLElement | null>>): void {
  const history = useHistory()
  const all = (selector: string): HTMLElement[] => [
    ...(root.value?.querySelectorAll<HTMLElement>(selector) ?? []),
  ]
  const scrollers = (): HTMLElement[] => all('.columns, .panel')

  onMounted(() => {
    for (const [index, part] of scrollers().entries()) part.scrollTop = history.scrolled[index] ?? 0
    all('[data-place]')
      .find(({ dataset }) => dataset.place === history.focused)
      ?.focus({ preventScroll: true })
  })
  onBeforeUnmount(() => (history.scrolled = scrollers().map((part) => part.scrollTop)))
}
