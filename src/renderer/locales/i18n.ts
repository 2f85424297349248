import { shallowRef } from 'vue'
import { must } from '@core/base/result'
import { type Language, LANGUAGES } from '@protocol/locales'
import type { first } from './en/first'
import type { further } from './en/further'
import { language } from './locale'
import { filled, messagesIn } from './message'
import type { Nouns } from './noun'

type Paths<Branch> = {
  [Name in keyof Branch & (string | number)]: Branch[Name] extends string
    ? `${Name}`
    : `${Name}.${Paths<Branch[Name]>}`
}[keyof Branch & (string | number)]

export type Catalogue = typeof first & typeof further
export type MessageKey = Paths<Catalogue>

/** What can follow `Branch` and a dot in a key. */
export type KeyUnder<Branch extends string, Key = MessageKey> = Key extends `${Branch}.${infer Rest}`
  ? Rest
  : never

const FIRST = import.meta.glob<{ first: object; nouns: Nouns }>('./*/first.ts')
const FURTHER = import.meta.glob<{ further: object }>('./*/further.ts')

export const OFFERED = LANGUAGES.filter((each) => `./${each}/first.ts` in FIRST)

const inUse = shallowRef<{ messages: Map<string, string>; nouns?: Nouns }>({ messages: new Map() })
let wanted: Language = 'en'
let wantsFurther = false
let hasFurther = false

async function load(): Promise<void> {
  const [loading, withFurther] = [wanted, wantsFurther]
  const [{ first, nouns }, more] = await Promise.all([
    must(FIRST[`./${loading}/first.ts`])(),
    withFurther ? must(FURTHER[`./${loading}/further.ts`])() : { further: {} },
  ]).catch((fault: unknown) => {
    // What is asked for next must not fail for the sake of this.
    if (wanted === loading) [wanted, wantsFurther] = [language.value, hasFurther]
    throw fault
  })
  if (loading !== wanted || (wantsFurther && !withFurther)) return load()
  inUse.value = { messages: new Map([first, more.further].flatMap((part) => messagesIn(part))), nouns }
  language.value = loading
  hasFurther = withFurther
}

/** Fetches a language, and then changes every word at once. If that fails, nothing changes. */
export function setLanguage(next: Language): Promise<void> {
  wanted = next
  return load()
}

export async function loadFurtherWords(): Promise<void> {
  wantsFurther = true
  if (!hasFurther) await load()
}

export const nouns: Nouns = {
  rank: (rank) => must(inUse.value.nouns).rank(rank),
  set: (rank, count) => must(inUse.value.nouns).set(rank, count),
  number: (count) => must(inUse.value.nouns).number(count),
  place: (place) => must(inUse.value.nouns).place(place),
}

/** A message, with its placeholders filled. A number alone is `{n}`, and chooses among plurals as `count` does. */
export function t(key: MessageKey, values: object | number = {}, count?: number): string {
  return filled(
    inUse.value.messages.get(key) ?? key,
    typeof values === 'number' ? { n: values } : values,
    count,
  )
}

/** For a key that the compiler cannot know, such as one made from a later host's code. */
export const isMessageKey = (key: string): key is MessageKey => inUse.value.messages.has(key)
