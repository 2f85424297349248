/** What a rank does. With no power it has none of these. */
export interface Traits {
  /** It goes on anything. */
  wild?: true
  /** What may follow it, other than an equal or higher card: `beneath` is whatever could follow the card under it. */
  follow?: 'anything' | 'beneath' | 'lower'
  /** Who plays next, other than the next player. */
  turn?: 'again' | 'skip' | 'target'
  reverses?: true
  /** What becomes of the pile. Its player then plays again. */
  pile?: 'burn' | 'give'
}

const TABLE = {
  reset: { wild: true, follow: 'anything' },
  resetAgain: { wild: true, follow: 'anything', turn: 'again' },
  burn: { wild: true, follow: 'anything', pile: 'burn' },
  mirror: { wild: true, follow: 'beneath' },
  lower: { follow: 'lower' },
  skip: { turn: 'skip' },
  reverse: { reverses: true },
  wild: { wild: true },
  again: { turn: 'again' },
  give: { wild: true, follow: 'anything', pile: 'give' },
  target: { turn: 'target' },
} as const

export type Power = keyof typeof TABLE

/** Every power. The rest of the code reads traits, and not these names. */
export const POWERS: Readonly<Record<Power, Traits>> = TABLE
export const POWER_NAMES = Object.keys(POWERS) as Power[]
