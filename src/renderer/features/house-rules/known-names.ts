import type { ShippedId } from '@core/rules/gallery'
import type { Language } from '@protocol/locales'
import type { KeyUnder } from '@renderer/locales/i18n'
import { language } from '@renderer/locales/locale'

/** A rule set that has a few words on what sets it apart. */
export type KnownName = KeyUnder<'rules.apart'> & ShippedId

/** What the game is called in a language. Where it has no name of its own, Palace is the best known after Shithead. */
const LOCAL_NAMES: Partial<Record<Language, KnownName>> = {
  fr: 'danish',
  nb: 'norwegian-idiot',
  nl: 'zweeds-pesten',
  sv: 'vandtia',
}

/** The rule sets that are offered first. */
export const knownNames = (): KnownName[] => [
  'tens-and-twos',
  'four-down',
  'idiot',
  'shithead',
  LOCAL_NAMES[language.value] ?? 'palace',
]
