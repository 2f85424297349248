import { because, type Cause, causeAt } from '@core/base/cause'
import type { CAUSES } from '@core/base/cause-words'
import { FACE_RANKS, JOKER, type Rank, RANKS } from './cards'
import { burnCountOf, type OptionName, type Options } from './options'
import { type Power, POWERS, type Traits } from './power-table'
import { powersOf, traitsOf } from './powers'

export type Conflict = keyof typeof CAUSES.clash

/** Each conflict that is no one rank's: the options that it lies between, and when it holds. */
const BETWEEN: [Conflict, OptionName[], (options: Options) => boolean | undefined][] = [
  [
    'smallHand',
    ['layout', 'handSize', 'tableCards'],
    ({ layout, handSize, tableCards }) => layout === 'stack' && handSize < tableCards,
  ],
  ['nothingToCutIn', ['cutIn', 'fourOfAKind'], ({ cutIn, fourOfAKind }) => cutIn && fourOfAKind === 'off'],
  ['twoChances', ['chanceFlip', 'chanceDraw'], ({ chanceFlip, chanceDraw }) => chanceFlip && chanceDraw],
  [
    'twoOpenings',
    ['startCard', 'openingLead'],
    ({ startCard, openingLead }) => startCard && openingLead === 'lowest',
  ],
  [
    'nothingToCount',
    ['burnCount', 'fourOfAKind'],
    (options) => burnCountOf(options) !== 4 && options.fourOfAKind === 'off',
  ],
  ['fiveOfOneDeck', ['burnCount', 'decks'], ({ burnCount, decks }) => burnCount === 5 && decks === 1],
  [
    'noFaceUpToJoin',
    ['faceUpToHand', 'handIntoFaceUp'],
    ({ faceUpToHand, handIntoFaceUp }) => faceUpToHand && handIntoFaceUp,
  ],
  ['noPlainRank', ['powers'], (options) => FACE_RANKS.every((rank) => powersOf(options, rank).length > 0)],
]

/** Why options that are each valid cannot go together, or null if they can. */
export function conflictIn(options: Options): Conflict | null {
  const [conflict] = BETWEEN.find(([, , holds]) => holds(options)) ?? []
  return conflict ?? RANKS.map((rank) => conflictAt(options, rank)).find(Boolean) ?? null
}

/** Why this option cannot go with the others, or null if it can. */
export function conflictOver(options: Options, name: OptionName): Conflict | null {
  return BETWEEN.find(([, names, holds]) => names.includes(name) && holds(options))?.[0] ?? null
}

/** Why one rank's powers cannot go together, or null if they can. */
export function conflictAt(options: Options, rank: Rank): Conflict | null {
  const powers = [...new Set(powersOf(options, rank))]
  const disagreeOn = (trait: keyof Traits): boolean =>
    new Set(powers.flatMap((power) => POWERS[power][trait] ?? [])).size > 1
  const { pile, follow } = traitsOf(options, rank)
  if (pile && powers.length > 1) return 'notAlone'
  if (disagreeOn('follow')) return 'twoToFollow'
  if (disagreeOn('turn')) return 'twoTurns'
  // A joker has no place among the ranks, so no card may be left having to beat one.
  const hasHeight = follow !== 'anything' && follow !== 'beneath'
  return rank === JOKER && hasHeight ? 'jokerWithHeight' : null
}

/** Whether one rank can have both of these powers. */
export function goTogether(options: Options, one: Power, other: Power): boolean {
  return conflictAt({ ...options, powers: { A: [one, other] } }, 'A') === null
}

/** With more ranks than this that nobody may go out on, games end in stalemate. */
export const MOST_NOT_LAST = 6

/** Such rules cannot be dealt by. They are no conflict, since rules and records that were stored with them must open. */
export const hasTooManyNotLast = ({ notLast = [] }: Options): boolean => notLast.length > MOST_NOT_LAST

/** For whoever is reading a file. */
export function causeOfConflict(options: Options): Cause | null {
  const conflict = conflictIn(options)
  const rank = conflict && RANKS.find((each) => conflictAt(options, each) === conflict)
  const cause = conflict && because(`clash.${conflict}`)
  return cause && rank ? causeAt(`powers.${rank}`, cause) : cause
}
