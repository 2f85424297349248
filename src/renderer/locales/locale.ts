import { shallowRef } from 'vue'
import { type Language, type Locale, LOCALES } from '@protocol/locales'

/** The language on the screen. It is reactive, so text that a template or a `computed` makes follows it. */
export const language = shallowRef<Language>('en')

export const locale = (): Locale => LOCALES[language.value]

/** Making one of Intl's formats is slow, so each is made once for a language, and not at launch. */
export function perLocale<Format>(make: (tag: string) => Format): () => Format {
  const formats: Partial<Record<Language, Format>> = {}
  return () => (formats[language.value] ??= make(locale().tag))
}

const pluralRules = perLocale((tag) => new Intl.PluralRules(tag))

export function pluralCategory(count: number): Intl.LDMLPluralRule {
  const category = pluralRules().select(count)
  return locale().plurals.includes(category) ? category : 'other'
}

/** Which of a message's variants goes with a count. They follow the locale's plurals, and one more may come first, for none at all. */
export function pluralVariant(count: number, variants: number): number {
  const { plurals } = locale()
  const hasNone = variants > plurals.length
  if (hasNone && count === 0) return 0
  return Math.min(plurals.indexOf(pluralCategory(count)) + Number(hasNone), variants - 1)
}

export const capitalised = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(locale().tag) + text.slice(1)
