import { CARD_OPTIONS, type CardOption } from '@core/rules/card-options'
import { RANKS } from '@core/rules/cards'
import type { Section } from '@core/rules/option-rows'
import {
  burnCountOf,
  differences,
  OPTION_NAMES,
  type OptionName,
  optionOf,
  OPTIONS,
  type Options,
} from '@core/rules/options'
import { presetRules, type Rules } from '@core/rules/presets'
import { namesakeOf } from '@core/rules/titles'
import { badgesInWords, ranks } from '@renderer/cards/words'
import { isMessageKey, type MessageKey, t } from '@renderer/locales/i18n'
import { capitalised } from '@renderer/locales/prose'

export type PlainOption = Exclude<OptionName, CardOption>
export type PlainValue = NonNullable<Options[PlainOption]>

export const isPlain = (option: OptionName): option is PlainOption => !(option in CARD_OPTIONS)

export const PLAIN_OPTIONS = OPTION_NAMES.filter(isPlain)

export const optionsIn = (section: Section): PlainOption[] =>
  PLAIN_OPTIONS.filter((option) => OPTIONS[option].section === section)

/** Where the catalogue speaks of this value, if it does. Its type says what each kind of option must have. */
export function keyFor(
  option: PlainOption,
  value: PlainValue,
  part: 'name' | 'summary' | 'rule',
): MessageKey | undefined {
  const states = typeof value === 'string' ? [value] : [value, value ? 'on' : 'off']
  return states.map((state) => `option.${option}.${state}.${part}`).find(isMessageKey)
}

/** `figures` are those of `figuresOf`, which some words agree with. */
export const labelOf = (option: PlainOption, figures: object): string => t(`option.${option}.label`, figures)

export function noteOn(option: PlainOption, figures: object): string | undefined {
  const key = `option.${option}.note`
  return isMessageKey(key) ? t(key, figures) : undefined
}

export function valueInWords(option: PlainOption, value: PlainValue, figures: object): string {
  if (typeof value === 'boolean') return t(value ? 'change.on' : 'change.off')
  const key = keyFor(option, value, 'name')
  return key ? t(key, figures) : String(value)
}

/** The shipped set that these rules are measured against. */
export const baseOf = (rules: Rules): Rules => namesakeOf(rules) ?? presetRules(rules.preset)

/** What these rules change in that set, a line for each change. */
export function changesInWords(rules: Rules): string[] {
  const usual = baseOf(rules)
  const figures = { run: burnCountOf(rules) }
  const line = (label: string, valueIn: (options: Options) => string): string[] =>
    valueIn(rules) === valueIn(usual)
      ? []
      : [t('change.line', { label, now: valueIn(rules), before: valueIn(usual) })]
  return [
    ...RANKS.flatMap((rank) =>
      line(capitalised(ranks(rank)), (options) => badgesInWords(options, rank) || t('change.noPower')),
    ),
    ...differences(rules, usual)
      .filter(isPlain)
      .flatMap((option) =>
        line(labelOf(option, figures), (options) => valueInWords(option, optionOf(options, option), figures)),
      ),
  ]
}
