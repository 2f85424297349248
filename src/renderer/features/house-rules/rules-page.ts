import { SECTIONS } from '@core/rules/option-rows'
import type { Options } from '@core/rules/options'
import { isWild, traitsOf } from '@core/rules/powers'
import { type KeyUnder, t } from '@renderer/locales/i18n'
import { optionsIn, type PlainOption } from './option-words'
import { figuresOf, specialRanks, withoutFalse, optionLines } from './rule-words'

export interface RulesSection {
  key: (typeof SECTIONS)[number]
  lines: string[]
}

type Lines = (KeyUnder<'rules.line'> | false)[]

/** The rules in full, saying only what holds under these options. Each option's line goes in its own section. */
export function rulesInWords(options: Options): RulesSection[] {
  const special = specialRanks(options)
  const wilds = special.filter((rank) => isWild(options, rank))
  const isLowestSought = options.starter !== 'leftOfDealer' || options.openingLead === 'lowest'
  const around: Record<RulesSection['key'], [before: Lines, after: Lines]> = {
    goal: [['goal'], []],
    turn: [
      [
        'play',
        special.some((rank) => traitsOf(options, rank).follow === 'lower') && 'lower',
        wilds.length > 0 && (wilds.some((rank) => options.notOn?.[rank]) ? 'wildUnlessBarred' : 'wild'),
        'refill',
        options.leadAfterPickUp === 'lastPlayer' ? 'stuckLastLeads' : 'stuck',
      ],
      [],
    ],
    special: [[], []],
    setUp: [['deal'], [wilds.length > 0 && isLowestSought && 'wildsLeadLast']],
    endgame: [
      [!options.faceUpToHand && 'faceUp'],
      ['faceDown', 'stalemate', Boolean(options.notLast?.length) && 'deadlock'],
    ],
  }
  const isOverruled: Partial<Record<PlainOption, boolean>> = {
    openingLead: options.startCard,
    faceUpPenalty: options.faceUpToHand,
  }
  const figures = figuresOf(options)
  const worded = (lines: Lines): string[] =>
    withoutFalse(lines).map((line) => t(`rules.line.${line}`, figures))
  return SECTIONS.map((key) => ({
    key,
    lines: [
      ...worded(around[key][0]),
      ...optionLines(
        options,
        optionsIn(key).filter((option) => !isOverruled[option]),
        'rule',
      ),
      ...worded(around[key][1]),
    ],
  }))
}
