import type { Card } from '@core/rules/cards'

/** The most telling first: a move that fits several is given the first. */
export const REASON_KINDS = [
  'missedOut',
  'stranded',
  'letOut',
  'missedFour',
  'pickedUp',
  'untriedFlip',
  'untriedDraw',
  'riskedDraw',
  'wildInPile',
  'riskedFlip',
  'setInPile',
  'playedOn',
  'badLast',
  'letOff',
  'gaveFour',
  'splitSet',
  'spentSet',
  'lastWild',
  'wastedBurn',
  'spentWild',
  'missedBurn',
  'lowLast',
  'playedHigh',
  'tooEasy',
  'heldWild',
  'earlyFour',
] as const

/** The same for two moves of which one arranges the face-up cards. That leaves the turn to play, so no other kind holds. */
export const LAYOUT_REASON_KINDS = ['missedRearranging', 'weakLayout', 'unstacked', 'neededInHand'] as const

/** What a reason speaks of, beside the two moves. */
export interface Particulars {
  card?: Card
  otherCard?: Card
  seat?: number
  count?: number
  /** From 0 to 1. */
  chance?: number
}

/** Why a move was worse than the best one. */
export interface Reason extends Particulars {
  /** It is `general` when nothing in the position tells the two apart. */
  kind: (typeof REASON_KINDS | typeof LAYOUT_REASON_KINDS)[number] | 'general'
}
