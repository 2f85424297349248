import type { PartyState } from '@core/party/state'

/** More than the steps of any likely game, so that neighbouring seeds share no thoughts. */
const STRIDE = 10_007

/** At a seeded table a bot's luck goes by the step alone, so it is the same after a restart and on any computer. */
export function thoughtSeed({ seed, match }: PartyState): number | undefined {
  return seed === undefined ? undefined : (Math.imul(seed, STRIDE) + (match?.game.step ?? 0)) | 0
}

/** Bots see what is laid face up. At a seeded table they arrange after the person, so that no reply depends on speed. */
export function awaitedInOrder(state: PartyState, awaited: number[]): number[] {
  const people = awaited.filter((seat) => state.seats[seat]?.kind === 'person')
  return state.seed === undefined ? awaited : [...people, ...awaited].slice(0, 1)
}
