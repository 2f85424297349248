export interface Locale {
  /** The language's name in that language. */
  name: string
  /** For `<html lang>`, and for every list, number and date. */
  tag: string
  direction: 'ltr' | 'rtl'
  /** The variants of a plural, in order. Browsers' own lists differ with their age, so they are fixed here. */
  plurals: Intl.LDMLPluralRule[]
  /** Other codes that systems have for it. */
  aliases?: string[]
}

const ONE_OR_MORE: Locale['plurals'] = ['one', 'other']

const TABLE = {
  en: { name: 'English', tag: 'en-GB', direction: 'ltr', plurals: ONE_OR_MORE },
  sv: { name: 'Svenska', tag: 'sv', direction: 'ltr', plurals: ONE_OR_MORE },
  nb: { name: 'Norsk', tag: 'nb', direction: 'ltr', plurals: ONE_OR_MORE, aliases: ['no', 'nn'] },
  fi: { name: 'Suomi', tag: 'fi', direction: 'ltr', plurals: ONE_OR_MORE },
  nl: { name: 'Nederlands', tag: 'nl', direction: 'ltr', plurals: ONE_OR_MORE },
  de: { name: 'Deutsch', tag: 'de', direction: 'ltr', plurals: ONE_OR_MORE, aliases: ['gsw'] },
  fr: { name: 'Français', tag: 'fr', direction: 'ltr', plurals: ONE_OR_MORE },
  es: { name: 'Español', tag: 'es', direction: 'ltr', plurals: ONE_OR_MORE },
  pt: { name: 'Português', tag: 'pt', direction: 'ltr', plurals: ONE_OR_MORE },
  he: { name: 'עברית', tag: 'he', direction: 'rtl', plurals: ['one', 'two', 'other'], aliases: ['iw'] },
} satisfies Record<string, Locale>

export type Language = keyof typeof TABLE

/** A language is offered once it also has a folder in src/renderer/locales. */
export const LOCALES: Record<Language, Locale> = TABLE
export const LANGUAGES = Object.keys(LOCALES) as Language[]

/** The language of a tag such as `pt-BR` or `iw_IL`, if it has a row. */
export function languageOf(tag: string): Language | undefined {
  const [code = ''] = tag.toLowerCase().split(/[^a-z]/)
  return LANGUAGES.find((language) => language === code || LOCALES[language].aliases?.includes(code))
}

/** The first wanted language that is on offer, or else English. */
export function bestLanguage(wanted: readonly (string | null)[], offered: Language[]): Language {
  return wanted.map((tag) => languageOf(tag ?? '')).find((each) => each && offered.includes(each)) ?? 'en'
}

/** The built page that says in this language that the game could not start. */
export const pageIn = (language: Language): string =>
  language === 'en' ? 'index.html' : `index.${language}.html`
