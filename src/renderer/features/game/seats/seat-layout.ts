import { seatsFrom } from '@core/base/seating'
import type { GameView } from '@core/engine/shared/view'

export type Side = 'left' | 'top' | 'right' | 'bottom'

/** How many sit at the bottom, left, top and right, by the number of seats that are shown. */
const AROUND_A_PLAYER = [
  [],
  [0, 0, 1, 0],
  [0, 0, 2, 0],
  [0, 1, 1, 1],
  [0, 1, 2, 1],
  [0, 1, 3, 1],
  [0, 2, 2, 2],
  [0, 2, 3, 2],
  [0, 2, 4, 2],
  [0, 2, 5, 2],
]
const FOR_A_WATCHER = [
  [],
  [],
  [1, 0, 1, 0],
  [0, 1, 1, 1],
  [1, 1, 1, 1],
  [1, 1, 2, 1],
  [2, 1, 2, 1],
  [2, 1, 3, 1],
  [3, 1, 3, 1],
  [2, 2, 3, 2],
  [3, 2, 3, 2],
]

/** Every seat but the viewer's, clockwise from them. */
export function otherSeats({ seats, own }: GameView): number[] {
  return own ? seatsFrom(own.seat, seats.length).slice(1) : seatsFrom(0, seats.length)
}

/** Whether a phone has too many seats to show each in full. A watcher has no hand, and so has room for more. */
export function isCrowd(view: GameView, showsSecrets: boolean): boolean {
  return otherSeats(view).length > (view.own || showsSecrets ? 4 : 6)
}

/** The seats along each side of a wide table, each side in clockwise order. */
export function seatsBySide(view: GameView): [Side, number[]][] {
  const seats = otherSeats(view)
  const counts = (view.own ? AROUND_A_PLAYER : FOR_A_WATCHER)[seats.length] ?? []
  return (['bottom', 'left', 'top', 'right'] as const).map((side, index) => [
    side,
    seats.splice(0, counts[index]),
  ])
}

/** Who plays after `seat`, if nothing is skipped or reversed. */
export function seatAfter({ seats, places, direction }: GameView, seat: number): number | undefined {
  return seatsFrom(seat, seats.length, direction)
    .slice(1)
    .find((other) => !places.includes(other))
}

/** Between two players, play has no direction, and nobody need be told who is next. */
export const isDuel = ({ seats, places }: GameView): boolean => seats.length - places.length <= 2

/** Who plays after the one in turn, while that is known and worth telling. */
export function nextSeat(view: GameView): number | undefined {
  return view.turn === null || view.picking || isDuel(view) ? undefined : seatAfter(view, view.turn)
}
