import type { Options } from '@core/rules/options'

/** Whether anything is left to play for once the first player is out. */
export const playsForPlaces = ({ ending }: Pick<Options, 'ending'>, players: number): boolean =>
  ending === 'lastLeft' && players > 2

/** The share of the other players that a place is ahead of: 1 for the first, whose `place` is 0, and 0 for the last. */
export const shareBehind = (place: number, players: number): number => 1 - place / (players - 1)
