import * as z from 'zod/mini'
import { CARD_OPTIONS } from './card-options'
import { type Card, JOKERS, RANKS, STANDARD_DECK } from './cards'
import { oneOf, optional, type OptionRow, range, toggle } from './option-rows'

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = 10
/** This many moves in a row without progress end a game. */
export const STALEMATE_MOVES = 300

/** Every option. The schema, the editor and the Rules page all follow from these rows. */
export const OPTIONS = {
  tableCards: range('setUp', 2, 4),
  handSize: range('setUp', 3, 7),
  layout: oneOf('setUp', ['dealt', 'choose', 'stack', 'swap']),
  extraCards: optional(0, range('setUp', 0, 4)),
  rearrangeTurns: range('setUp', 0, 3),
  starter: optional(
    'lowestHand',
    oneOf('setUp', ['lowestHand', 'lowestFaceUp', 'lowestDealt', 'leftOfDealer']),
  ),
  openingLead: oneOf('setUp', ['lowest', 'any']),
  startCard: optional(false, toggle('setUp')),
  nextDealer: optional('rotate', oneOf('setUp', ['rotate', 'loser'])),
  powers: CARD_OPTIONS.powers,
  notOn: CARD_OPTIONS.notOn,
  notLast: CARD_OPTIONS.notLast,
  fourOfAKind: oneOf('special', ['burnPile', 'burnFour', 'off']),
  burnCount: optional(4, range('special', 3, 5)),
  runsThroughMirrors: optional(false, toggle('special')),
  burnPasses: optional(false, toggle('special')),
  reverseEach: optional(false, toggle('special')),
  chanceDraw: toggle('turn'),
  chanceFlip: optional(false, toggle('turn')),
  quickDraw: toggle('turn'),
  freePickUp: toggle('turn'),
  leadAfterPickUp: optional('next', oneOf('turn', ['next', 'lastPlayer'])),
  faceUpPenalty: toggle('endgame'),
  handIntoFaceUp: optional(false, toggle('endgame')),
  faceUpToHand: optional(false, toggle('endgame')),
  ending: oneOf('goal', ['firstOut', 'lastLeft']),
  decks: oneOf('setUp', [1, 2]),
  jokers: toggle('cards'),
  cutIn: toggle('special'),
}

export type OptionName = keyof typeof OPTIONS
export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[]

const rowOf = (name: OptionName): OptionRow => OPTIONS[name] as OptionRow

export const optionsSchema = z.object(
  Object.fromEntries(OPTION_NAMES.map((name) => [name, OPTIONS[name].schema])) as {
    [Name in OptionName]: (typeof OPTIONS)[Name]['schema']
  },
)

/** Everything that decides how a game is played. */
export type Options = z.infer<typeof optionsSchema>

/** An option's value, whether it is written out or absent. */
export function optionOf<Name extends OptionName>(options: Options, name: Name): NonNullable<Options[Name]> {
  return (options[name] ?? OPTIONS[name].absent) as NonNullable<Options[Name]>
}

/** How many cards of one rank make "four of a kind". */
export const burnCountOf = (options: Options): number => optionOf(options, 'burnCount')

/** How many cards are dealt to a hand, with any that its player is to lay face up. */
export function dealtHandSize(options: Options): number {
  const { handSize, layout, tableCards } = options
  return handSize + optionOf(options, 'extraCards') + (layout === 'choose' ? tableCards : 0)
}

const isSame = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, [...RANKS]) === JSON.stringify(b, [...RANKS])

/** The same options in their one spelling, with whatever is absent left out. */
export function tidyOptions<Given extends Options>(options: Given): Given {
  const entries = Object.entries(options).flatMap(([name, given]) => {
    const row = name in OPTIONS ? rowOf(name as OptionName) : undefined
    const value = given === undefined ? given : (row?.tidy?.(given) ?? given)
    return value === undefined || isSame(value, row?.absent) ? [] : [[name, value]]
  })
  return Object.fromEntries(entries) as Given
}

/** The options in which two sets of rules differ. */
export function differences(a: Options, b: Options): OptionName[] {
  const [tidyA, tidyB] = [tidyOptions(a), tidyOptions(b)]
  return OPTION_NAMES.filter((name) => !isSame(tidyA[name], tidyB[name]))
}

/** Every card that these options play with, unshuffled. */
export function fullDeck(options: Options): Card[] {
  const deck = options.jokers ? [...STANDARD_DECK, ...JOKERS] : [...STANDARD_DECK]
  return options.decks === 2 ? [...deck, ...deck] : deck
}

/** How many players there are cards for. */
export function seatLimit(options: Options): number {
  const cardsEach = 2 * options.tableCards + options.handSize + optionOf(options, 'extraCards')
  return Math.min(MAX_PLAYERS, Math.floor(fullDeck(options).length / cardsEach))
}
