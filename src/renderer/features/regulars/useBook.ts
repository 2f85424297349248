import { computed, type ComputedRef, onUnmounted, type Ref, shallowRef, watch } from 'vue'
import { eveningIdOf } from '@core/party/shared/evening'
import { hasCompany } from '@core/party/shared/policy'
import { type BookPage, pageOf } from '@core/party/shared/regulars'
import type { OwnBook } from '@core/regulars/shared/changes'
import { type Bookkeeping, bookkeeping } from '@renderer/session/platform'
import { isHostOf } from '@renderer/session/players'
import { useVisit } from '@renderer/session/visit'

export interface OpenBook {
  /** Undefined while it is being read, and null if it could not be. */
  page: ComputedRef<BookPage | null | undefined>
  /** Null for all time. Until one is chosen, it is the latest year with an evening in it. */
  year: Ref<number | null | undefined>
  /** These two are only for this computer's own book, which its owner can change. */
  own: Ref<OwnBook | null | undefined>
  keeper?: Bookkeeping
  /** The id of the evening that is being played here. */
  playing(): string | null
  refresh(): Promise<void>
}

/** The book of the host whose guest this window is, or else this computer's own. */
export function useBook(): OpenBook {
  const visit = useVisit()
  const isGuest = visit.table !== null && hasCompany(visit.table) && !isHostOf(visit.table)
  const keeper = isGuest ? undefined : bookkeeping
  const year = shallowRef<number | null>()
  const own = shallowRef<OwnBook | null>()
  const sent = shallowRef<BookPage | null>()
  const playing = (): string | null => visit.table && eveningIdOf(visit.table.id, visit.table.evening)

  async function refresh(): Promise<void> {
    if (keeper) own.value = await keeper.readBook(playing())
    else if (!(await visit.ask({ type: 'readBook', year: year.value }))) sent.value ??= null
  }

  onUnmounted(visit.onBookPage((page) => (sent.value = page)).off)
  watch([() => keeper ?? year.value, () => visit.regulars, () => visit.table?.evening.games], refresh, {
    immediate: true,
  })
  watch(
    () => visit.status === 'online',
    (isOnline) => isOnline && refresh(),
  )
  return {
    page: computed(() => (keeper ? own.value && pageOf(own.value, year.value) : sent.value)),
    year,
    own,
    keeper,
    playing,
    refresh,
  }
}
