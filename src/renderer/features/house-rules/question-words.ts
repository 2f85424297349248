import { must } from '@core/base/result'
import { optionOf } from '@core/rules/options'
import type { Rules } from '@core/rules/presets'
import { badgesOf } from '@renderer/cards/badges'
import { nouns, t } from '@renderer/locales/i18n'
import { capitalised, runOn, sentences } from '@renderer/locales/prose'
import { labelOf, noteOn, valueInWords } from './option-words'
import { type Extra, isRank, PLAIN_GAME, type Question, withExtra } from './questions'
import { figuresOf, optionLines, rankInWords, rankSummary } from './rule-words'

export interface Words {
  label: string
  note?: string
}

export function questionInWords(question: Question): string {
  if ('option' in question) return t(`questions.${question.option}.ask`)
  if (question.ranks.length > 1) return t('questions.twosAndTens')
  return t('questions.rank.ask', { rank: nouns.rank(must(question.ranks[0])) })
}

/** How these rules answer a question. */
export function answerInWords(rules: Rules, question: Question): Words {
  if ('option' in question) {
    const { layout, freePickUp, ending } = rules
    const keys = {
      layout: `questions.layout.${layout}`,
      freePickUp: `questions.freePickUp.${freePickUp}`,
      ending: `questions.ending.${ending}`,
    } as const
    return { label: t(keys[question.option]) }
  }
  const special = question.ranks.filter((rank) => badgesOf(rules, rank).length > 0)
  if (special.length === 0) return { label: t('questions.rank.none') }
  const label = capitalised(runOn(special.flatMap((rank) => rankSummary(rules, rank))))
  return special.length > 1 ? { label } : { label, note: rankInWords(rules, must(special[0])) }
}

export function extraInWords(usual: Rules, extra: Extra): Words {
  const rules = withExtra({ ...PLAIN_GAME, powers: {} }, usual, extra)
  if (isRank(extra)) return { label: capitalised(runOn(rankSummary(rules, extra))) }
  const value = optionOf(rules, extra)
  const figures = figuresOf(rules)
  if (value === true) return { label: labelOf(extra, figures), note: noteOn(extra, figures) }
  return {
    label: t('questions.extra', {
      label: labelOf(extra, figures),
      value: valueInWords(extra, value, figures),
    }),
    note: sentences(optionLines(rules, [extra], 'rule')),
  }
}
