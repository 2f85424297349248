import type { Character, Expression } from '@core/party/shared/characters'
import { dots, type Layer, radial } from '../drawing'
import { HERON, MAGPIE, PUFFIN, WREN } from './birds'
import type { Figure } from './figure'
import { BADGER, FOX, HARE, IBEX, LYNX, MARTEN, OTTER, STOAT } from './mammals'
import { fill, moved, tint, turn } from './shapes'

export { FOOLS_HAT } from './clothes'

const FIGURES: Record<Character, Figure> = {
  otter: OTTER,
  magpie: MAGPIE,
  badger: BADGER,
  heron: HERON,
  lynx: LYNX,
  puffin: PUFFIN,
  marten: MARTEN,
  wren: WREN,
  stoat: STOAT,
  ibex: IBEX,
  fox: FOX,
  hare: HARE,
}

/** How the head leans, in degrees. */
const TILTS: Partial<Record<Expression, number>> = { happy: 4, laughing: -7, smug: -4, sad: 5 }
const RAYS = tint('#fff', 0.2, radial('M0,0L-3.3,-49.9 3.3,-49.9Z', 24))

export function headOf(character: Character, expression?: Expression): Layer[] {
  const tilt = (expression && TILTS[expression]) ?? 0
  return moved(FIGURES[character].head(expression ?? 'neutral'), turn([0, 10], tilt))
}

/** Head and shoulders with nothing behind them. The shoulders end at 40, where something must hide them. */
export const bustOf = (character: Character, expression?: Expression): Layer[] => [
  ...FIGURES[character].clothes,
  ...headOf(character, expression),
]

export const backdropOf = (character: Character): string => FIGURES[character].backdrop

/** From -50 to 50 each way, to be cut to the circle that fills that box and stroked with round joins and caps. */
export function portraitOf(character: Character, expression?: Expression): Layer[] {
  return [fill(backdropOf(character), dots(50, [0, 0])), RAYS, ...bustOf(character, expression)]
}
