import { useTimeoutFn } from '@vueuse/core'
import { computed, type ComputedRef, shallowReactive, shallowRef, watch } from 'vue'
import type { Forfeit } from '@core/party/shared/forfeits'
import type { TableView } from '@core/party/shared/view'

/** The move that earned a forfeit is seen first, and so is the result of the game that was lost. */
const WAIT_MS = { lost: 4000, other: 1200 }
/** How long someone else's forfeit is shown, and an answer. */
const SHOWN_MS = { drawn: 12_000, settled: 3000 }

interface Shown {
  forfeit: ComputedRef<Forfeit | undefined>
  /** It is this screen's to answer, and stays until it has been. */
  isOwn: ComputedRef<boolean>
  dismiss(): void
}

/** Reveals the party's forfeits one at a time, a player's own first. */
export function useForfeits(table: () => TableView): Shown {
  const all = computed(() => table().forfeits ?? [])
  const seen = shallowReactive(new Set(all.value.flatMap(({ id, status }) => (status === 'drawn' ? [] : id))))
  const isForHere = ({ player }: Forfeit): boolean =>
    player === table().you.id || table().curtain !== undefined
  const next = computed(() => {
    const unseen = all.value.filter(({ id }) => !seen.has(id))
    return unseen.find(isForHere) ?? unseen[0]
  })
  const revealed = shallowRef<number>()
  const forfeit = computed(() => (next.value?.id === revealed.value ? next.value : undefined))
  const isOwn = computed(() => forfeit.value?.status === 'drawn' && isForHere(forfeit.value))

  const dismiss = (): void => void (forfeit.value && seen.add(forfeit.value.id))
  const revealing = useTimeoutFn(
    () => (revealed.value = next.value?.id),
    () => WAIT_MS[next.value?.cause === 'lost' ? 'lost' : 'other'],
    { immediate: false },
  )
  const showing = useTimeoutFn(
    dismiss,
    () => SHOWN_MS[forfeit.value?.status === 'drawn' ? 'drawn' : 'settled'],
    { immediate: false },
  )

  watch(
    () => next.value?.id,
    () => revealing.start(),
    { immediate: true },
  )
  watch([() => forfeit.value?.id, () => forfeit.value?.status, isOwn], () =>
    forfeit.value && !isOwn.value ? showing.start() : showing.stop(),
  )
  return { forfeit, isOwn, dismiss }
}
