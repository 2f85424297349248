import type { Display, Rectangle } from 'electron'

type Screen = Pick<Display, 'id' | 'bounds' | 'workArea' | 'internal'>

export interface TelevisionPlace {
  display: number
  bounds: Rectangle
  isFullScreen: boolean
}

const WINDOW = { width: 1280, height: 760 }

const area = ({ bounds }: Screen): number => bounds.width * bounds.height

/**
 * Where a television's window belongs, while the game is played on the display `game`. It fills another display: the one
 * that it is on, or else one on a cable, the largest first. With no other, it is an ordinary window.
 */
export function televisionPlace(displays: Screen[], game: Screen, current?: number): TelevisionPlace {
  // A display that mirrors the game's is listed apart on some systems, at the same place.
  const [other] = displays
    .filter(({ id, bounds }) => id !== game.id && (bounds.x !== game.bounds.x || bounds.y !== game.bounds.y))
    .sort(
      (a, b) =>
        Number(b.id === current) - Number(a.id === current) ||
        Number(a.internal) - Number(b.internal) ||
        area(b) - area(a),
    )
  if (other) return { display: other.id, bounds: other.bounds, isFullScreen: true }

  const room = game.workArea
  const [width, height] = [Math.min(WINDOW.width, room.width), Math.min(WINDOW.height, room.height)]
  const [x, y] = [
    room.x + Math.round((room.width - width) / 2),
    room.y + Math.round((room.height - height) / 2),
  ]
  return { display: game.id, bounds: { x, y, width, height }, isFullScreen: false }
}
