import { onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import type { FoundTable, Nearby } from '@protocol/desktop/calls'
import { lan } from './platform'
import { useVisit } from './visit'

/** The tables on the LAN, for as long as `wanted` holds. Only the app can look. */
export function useNearby(wanted: () => boolean = () => true): Ref<Nearby> {
  const nearby = shallowRef<Nearby>({ tables: [], trouble: null })
  if (!lan) return nearby

  onScopeDispose(lan.on('nearby', (news) => (nearby.value = news)))
  watch(
    wanted,
    (looking, _, onCleanup) => {
      if (!looking) return
      void lan?.lookForTables(true)
      onCleanup(() => void lan?.lookForTables(false))
    },
    { immediate: true },
  )
  return nearby
}

/** While a joined table is out of reach, looks for it on the LAN, in case its host has a new address. */
export function useFollowHost(): void {
  const visit = useVisit()
  const nearby = useNearby(() => {
    const { tableId, returning = false } = visit.destination ?? {}
    return Boolean(tableId) && (visit.table !== null || returning) && visit.status !== 'online'
  })
  /** Anyone can advertise a table's id. An address that could not prove its key is left for the last one that did. */
  const impostors = new Set<string>()
  let proven: string | undefined

  watch(nearby, ({ tables }) => {
    const isOwn = ({ info, address }: FoundTable): boolean =>
      info?.id === visit.destination?.tableId && !impostors.has(address)
    const found = tables.find(isOwn)
    const isElsewhere = found && found.address !== visit.destination?.address
    if (isElsewhere && visit.status !== 'online') visit.redirect({ address: found.address, advertised: true })
  })
  watch(
    () => visit.status,
    (status) => {
      const address = visit.destination?.address
      if (status === 'online' || status === 'connecting') {
        proven = status === 'online' ? address : undefined
        impostors.clear()
      }
      if (status !== 'unknownKey' || !address || !proven || address === proven) return
      impostors.add(address)
      visit.status = 'lost'
      visit.redirect({ address: proven, advertised: false })
    },
  )
}
