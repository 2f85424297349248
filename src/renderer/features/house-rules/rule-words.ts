import { FACE_RANKS, type Rank, RANKS } from '@core/rules/cards'
import { galleryIdOf } from '@core/rules/gallery'
import { burnCountOf, optionOf, type Options, STALEMATE_MOVES } from '@core/rules/options'
import { isWild, traitsOf } from '@core/rules/powers'
import type { Rules } from '@core/rules/presets'
import { type RulesTitle, titleOf } from '@core/rules/titles'
import { badgesOf } from '@renderer/cards/badges'
import { badgeInWords } from '@renderer/cards/words'
import { nouns, t } from '@renderer/locales/i18n'
import type { Noun } from '@renderer/locales/noun'
import { capitalised, listed, nounList, runOn, sentences } from '@renderer/locales/prose'
import { isolated } from '@renderer/session/names'
import { keyFor, PLAIN_OPTIONS, type PlainOption } from './option-words'

/** Shipped sets are kept and sent under their English names, and shown under the reader's. */
export function setName({ preset, name }: RulesTitle): string {
  if (name === undefined) return t(`rules.names.${preset}`)
  const id = galleryIdOf({ name })
  return id ? t(`rules.names.${id}`) : isolated(name)
}

export function titleInWords(title: RulesTitle): string {
  const name = setName(title)
  return title.houseRules ? t('rules.changed', { name }) : name
}

/** What rules that are dealt to this many players are called. */
export const rulesName = (rules: Rules, players?: number): string => titleInWords(titleOf(rules, players))

export const specialRanks = (options: Options): Rank[] =>
  (options.jokers ? RANKS : FACE_RANKS).filter((rank) => badgesOf(options, rank).length > 0)

/** All that one rank does, in sentences. */
export const rankInWords = (options: Options, rank: Rank): string =>
  sentences(badgesOf(options, rank).map((badge) => badgeInWords(options, rank, badge, 'rule')))

/** The same in phrases, such as "7s force lower". */
export const rankSummary = (options: Options, rank: Rank): string[] =>
  badgesOf(options, rank).map((badge) => badgeInWords(options, rank, badge, 'summary'))

/** Keeps each key whose condition holds. */
export const withoutFalse = <Key extends string>(keys: (Key | false)[]): Key[] =>
  keys.filter((key) => key !== false)

/** What any line about these options may name. */
export function figuresOf(options: Options): object {
  const where = (test: (rank: Rank) => boolean): Noun =>
    nounList(specialRanks(options).filter(test).map(nouns.rank))
  return {
    wilds: where((rank) => isWild(options, rank)),
    lowering: where((rank) => traitsOf(options, rank).follow === 'lower'),
    hand: options.handSize,
    table: options.tableCards,
    dealt: options.handSize + options.tableCards,
    extra: optionOf(options, 'extraCards'),
    run: burnCountOf(options),
    turns: options.rearrangeTurns,
    stalemate: STALEMATE_MOVES,
    deck: listed(
      withoutFalse([t(`rules.decks.${options.decks}`), options.jokers && t('rules.decks.jokers')]),
    ),
  }
}

export function optionLines(options: Options, names: PlainOption[], part: 'summary' | 'rule'): string[] {
  const keys = names.flatMap((name) => keyFor(name, optionOf(options, name), part) ?? [])
  const figures = figuresOf(options)
  return keys.map((key) => t(key, figures))
}

/** Three lines: the set-up, the special cards, and what else sets these rules apart. */
export function rulesSummary(options: Options): string[] {
  const powers = specialRanks(options).flatMap((rank) => rankSummary(options, rank))
  const twists = PLAIN_OPTIONS.filter((name) => name !== 'layout')
  return [
    ...optionLines(options, ['layout'], 'summary'),
    capitalised(runOn(powers) || t('rules.noPowers')),
    capitalised(runOn(optionLines(options, twists, 'summary'))),
  ]
}
