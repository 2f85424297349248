import { isDuel, type World } from '../simulator/world'
import type { Arithmetic } from './arithmetic'
import { GROUPS } from './features'
import { type Architecture, type Layers, layersIn, Network, weightCount } from './network'

/** A duel is a different game once the deck is gone. Two small networks learn as much as a large one, and run faster. */
export const ARCHITECTURES = {
  duel: { groups: GROUPS.duel, first: 96, second: 32 },
  endgame: { groups: GROUPS.duel, first: 128, second: 32 },
  multiplayer: { groups: GROUPS.multiplayer, first: 96, second: 32 },
} satisfies Record<string, Architecture>

export type NetworkKind = keyof typeof ARCHITECTURES
export const NETWORK_KINDS = Object.keys(ARCHITECTURES) as NetworkKind[]

export function networkKindOf(world: World): NetworkKind {
  if (!isDuel(world)) return 'multiplayer'
  return world.deckSize > 0 ? 'duel' : 'endgame'
}

/** Each network starts where a cache line does. */
const roomFor = (kind: NetworkKind): number => 16 * Math.ceil(weightCount(ARCHITECTURES[kind]) / 16)

export const WEIGHT_COUNT = NETWORK_KINDS.reduce((sum, kind) => sum + roomFor(kind), 0)

/** Views of one flat list of all the weights, or of their gradients. */
export function weightsIn(flat: Float32Array): Record<NetworkKind, Layers> {
  let end = 0
  const entries = NETWORK_KINDS.map((kind) => [
    kind,
    layersIn(flat.subarray(end, (end += roomFor(kind))), ARCHITECTURES[kind]),
  ])
  return Object.fromEntries(entries) as Record<NetworkKind, Layers>
}

/** A network of each kind for each seat, since a seat's positions are like one another. */
export class Networks {
  private readonly weights: Record<NetworkKind, Layers>
  private readonly made = new Map(NETWORK_KINDS.map((kind): [NetworkKind, Network[]] => [kind, []]))

  /** The weights must be in the arithmetic's memory. */
  constructor(
    flat: Float32Array,
    private readonly arithmetic: Arithmetic,
  ) {
    this.weights = weightsIn(flat)
  }

  of(kind: NetworkKind, seat: number): Network {
    const networks = this.made.get(kind) as Network[]
    return (networks[seat] ??= new Network(this.weights[kind], this.arithmetic))
  }
}
