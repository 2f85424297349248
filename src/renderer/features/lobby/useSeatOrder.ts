import { computed, type ComputedRef, shallowRef } from 'vue'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { useVisit } from '@renderer/session/visit'

interface SeatOrder {
  seats: ComputedRef<PlayerInfo[]>
  /** Moves someone on this screen only. Gives false if there is no such seat, or they are in it. */
  place: (id: number, seat: number) => boolean
  send: () => Promise<void>
}

/** The seats as the owner has put them, ahead of the host's answer, so that quick moves add up. */
export function useSeatOrder(table: () => TableView): SeatOrder {
  const visit = useVisit()
  const draft = shallowRef<number[] | null>(null)
  const seats = computed(() => {
    const order = draft.value ?? []
    const placeOf = ({ id }: PlayerInfo): number => (order.includes(id) ? order.indexOf(id) : order.length)
    return visit.shown.slice(0, table().seats.length).sort((a, b) => placeOf(a) - placeOf(b))
  })

  function place(id: number, seat: number): boolean {
    const player = seats.value[seat]
    if (!player || player.id === id) return false
    const order = seats.value.map((other) => other.id).filter((other) => other !== id)
    order.splice(seat, 0, id)
    draft.value = order
    return true
  }

  async function send(): Promise<void> {
    const order = draft.value
    if (!order) return
    await visit.ask({ type: 'reseat', order })
    if (draft.value === order) draft.value = null
  }

  return { seats, place, send }
}
