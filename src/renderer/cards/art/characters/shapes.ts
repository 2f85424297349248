import { dots, type Layer, mapPoints, PAINT, type Vertex } from '../drawing'

export const { ink: INK, ivory: IVORY, brass: BRASS, claret: CLARET } = PAINT
export const { blush: BLUSH, lip: SCARLET, silver: SILVER, wine: WINE } = PAINT
export const NAVY = 'var(--art-navy)'
export const GREEN = 'var(--suit-green)'
export const SOOT = '#2b3040'
export const CREAM = '#f8e7c4'

export const fill = (colour: string, d: string): Layer => ({ d, fill: colour })

export const tint = (colour: string, opacity: number, d: string): Layer => ({ d, fill: colour, opacity })

export function stroke(colour: string, width: number, d: string): Layer {
  return { d, fill: 'none', stroke: colour, 'stroke-width': width }
}

export const inked = (colour: string, d: string, width = 1.2): Layer => ({
  ...stroke(INK, width, d),
  fill: colour,
})

export function oval([x, y]: Vertex, width: number, height: number): string {
  return mapPoints(dots(1, [0, 0]), (dx, dy) => [x + dx * width, y + dy * height])
}

export function moved(layers: Layer[], move: (x: number, y: number) => Vertex): Layer[] {
  return layers.map((layer) => ({ ...layer, d: mapPoints(layer.d, move) }))
}

/** Clockwise, in degrees. */
export function turn([cx, cy]: Vertex, angle: number): (x: number, y: number) => Vertex {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)]
  return (x, y) => [cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos]
}

export const paired = (layers: Layer[]): Layer[] => [...layers, ...moved(layers, (x, y) => [-x, y])]
