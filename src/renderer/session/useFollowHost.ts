import { watch } from 'vue'
import type { FoundTable } from '@protocol/desktop/calls'
import { useNearby } from './useNearby'
import { useVisit } from './visit'

/** While a joined table is out of reach, looks for it on the LAN, in case its host has a new address. */
export function useFollowHost(): void {
  const visit = useVisit()
  const nearby = useNearby(() => {
    const { tableId, returning = false } = visit.destination ?? {}
    return Boolean(tableId) && (visit.table !== null || returning) && visit.link !== 'online'
  })
  /** Anyone can advertise a table's id. An address that could not prove its key is left for the last one that did. */
  const impostors = new Set<string>()
  let proven: string | undefined

  watch(nearby, ({ tables }) => {
    const isOwn = ({ info, address }: FoundTable): boolean =>
      info?.id === visit.destination?.tableId && !impostors.has(address)
    const found = tables.find(isOwn)
    const isElsewhere = found && found.address !== visit.destination?.address
    if (isElsewhere && visit.link !== 'online') visit.redirect({ address: found.address, advertised: true })
  })
  watch(
    () => visit.link,
    (link) => {
      const address = visit.destination?.address
      if (link === 'online' || link === 'connecting') {
        proven = link === 'online' ? address : undefined
        impostors.clear()
      }
      if (link !== 'unknownKey' || !address || !proven || address === proven) return
      impostors.add(address)
      visit.link = 'lost'
      visit.redirect({ address: proven, advertised: false })
    },
  )
}
