import { t } from './i18n'
import { perLocale } from './locale'
import { Noun } from './noun'

const allOf = perLocale((tag) => new Intl.ListFormat(tag))
const oneOf = perLocale((tag) => new Intl.ListFormat(tag, { type: 'disjunction' }))
const dates = perLocale((tag) => new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeStyle: 'short' }))
const days = perLocale((tag) => new Intl.DateTimeFormat(tag, { dateStyle: 'medium' }))
const percentages = perLocale((tag) => new Intl.NumberFormat(tag, { style: 'percent' }))

export { capitalised } from './locale'

export const listed = (items: string[]): string => allOf().format(items)

/** Phrases one after another, with no "and". Every list that Intl makes has one, in some language. */
export const runOn = (phrases: string[]): string => phrases.join(t('between.phrases'))

/** A list that is itself a noun, with all its members in whichever form the message picks. A mixed one has no gender. */
export function nounList(members: Noun[], joinedBy: 'and' | 'or' = 'and'): Noun {
  const format = joinedBy === 'and' ? allOf() : oneOf()
  const inForm = (form: string): string => format.format(members.map(({ forms }) => forms[form] ?? ''))
  const [first] = members
  return new Noun(
    Object.fromEntries(Object.keys(first?.forms ?? {}).map((form) => [form, inForm(form)])),
    members.every(({ gender }) => gender === first?.gender) ? first?.gender : undefined,
  )
}

type Said = string | false | null

/** Whole sentences, one after another. */
export const sentences = (said: Said[]): string => said.filter(Boolean).join(t('between.sentences'))

/** Names or labels that each stand alone, on one line. */
export const labels = (said: Said[]): string => said.filter(Boolean).join(t('between.labels'))

export const dateInWords = (iso: string): string => dates().format(new Date(iso))

export const dayInWords = (iso: string): string => days().format(new Date(iso))

export const percent = (share: number): string => percentages().format(share)

/** Given as a message's value, it holds the place of something that is drawn in an element of its own. */
export const GAP = '\uFFFC'

export function aroundGap(message: string): { before: string; after: string } {
  const [before = '', after = ''] = message.split(GAP)
  return { before, after }
}
