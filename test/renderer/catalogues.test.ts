import { existsSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { LOCALES } from '@protocol/locales'
import { Noun } from '@renderer/locales/noun'
import { catalogueOf, filesOf, WRITTEN } from '../support/catalogues'
import { catalogueFaults } from './catalogue-faults'

const english = await catalogueOf('en')

test.each(WRITTEN)('the catalogue of %s is whole', async (language) => {
  expect(LOCALES, `Give ${language} a row in src/protocol/locales.ts`).toHaveProperty(language)
  const catalogue = language === 'en' ? english : await catalogueOf(language)
  const faults = catalogueFaults(catalogue, english, LOCALES[language].plurals)
  if (faults.length > 0) expect.fail([...Object.values(filesOf(language)), ...faults].join('\n'))
})

test.each(WRITTEN)('the menus of %s double each ampersand that is to be seen', async (language) => {
  const { parts } = await catalogueOf(language)
  const labels = Object.entries(parts.desktop).filter(([key]) => key.startsWith('menu.'))
  expect(labels).not.toHaveLength(0)
  expect(labels.filter(([, label]) => /&(?!\p{L})/u.test(label.replaceAll('&&', '')))).toEqual([])
})

test.each(Object.values(LOCALES))(
  'Intl knows $tag, and older browsers have its lists',
  ({ tag, plurals }) => {
    expect(Intl.PluralRules.supportedLocalesOf(tag)).toEqual([tag])
    expect(new Intl.PluralRules(tag).resolvedOptions().pluralCategories).toEqual(
      expect.arrayContaining(plurals),
    )
    expect(existsSync(`node_modules/@formatjs/intl-listformat/locale-data/${tag}.js`)).toBe(true)
  },
)

describe('a translator is told', () => {
  const ORIGINALS = {
    played: '{name} played {cards_a}.',
    picked: '{n} card | {n} cards',
    held: 'none | one card | {n} cards',
    size: '{size} at once',
    plain: 'Wait for your turn',
  }
  const RIGHT = {
    played: '{name} a {cards:f=joué|joué} {cards_Acc}.',
    picked: 'une carte | deux cartes | {n} cartes',
    held: 'rien | une | deux | {n}',
    size: '{size} {size:one=carte|2=paire|cartes}',
    plain: 'Attends',
  }
  const nouns = { ...english.nouns, set: () => new Noun({ acc: 'une dame' }, 'f') }
  const of = (words, nouns) => ({ parts: { first: words }, words, nouns })
  const faultsIn = (words, own = nouns) =>
    catalogueFaults(of(words, own), of(ORIGINALS, english.nouns), LOCALES.he.plurals)

  test('of nothing where all is well', () => expect(faultsIn(RIGHT)).toEqual([]))

  test.each([
    [{ extra: 'x' }, 'extra is not among this file’s words'],
    [{ played: '{cards_acc}' }, 'played {name} is left out'],
    [{ played: '{name} {cards_a}' }, 'nouns.set has no form "a". It has: acc.'],
    [{ played: '{name} {cards}' }, '{cards} is a noun'],
    [{ played: '{name_gen} {cards_acc}' }, '{name} is no noun'],
    [{ played: '{name} {cards_acc} {cards:m=a|b}' }, '"m" is not one of: f.'],
    [{ size: '{size} {size:one=a|other=b}' }, 'the last choice is for all else'],
    [{ size: '{size} {taille}' }, '{taille} is not given to this message. It has: {size}.'],
    [{ size: '{size} a | {size} b' }, 'has variants, but no {n}'],
    [{ picked: '{n} a | {n} b' }, 'has 2 variants. Give: one | two | other.'],
    [{ held: 'a | b | {n}' }, 'has 3 variants. Give: none | one | two | other.'],
    [{ picked: '{n} a|{n} b' }, 'has a stray'],
    [{ plain: '' }, 'is empty'],
    [{ plain: ORIGINALS.plain }, 'is still in English'],
  ])('of %j', (slip, fault) =>
    expect(faultsIn({ ...RIGHT, ...slip })).toEqual([expect.stringContaining(fault)]),
  )

  test('of a missing key, and of a form that only some ranks have', () => {
    const { plain, ...lacking } = RIGHT
    const rank = (rank) => new Noun(rank === 'Q' ? { gen: 'x' } : {})
    expect(faultsIn(lacking, { ...nouns, rank })).toEqual([
      'nouns.rank has the form "gen" for some values only. Give it for all.',
      'first: plain is missing: "Wait for your turn"',
    ])
  })
})
