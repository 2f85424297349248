import { afterEach, expect, test } from 'vitest'
import { tableNameFor } from '@core/party/shared/default-names'
import { bestLanguage, LANGUAGES } from '@protocol/locales'
import { localRankKeys } from '@renderer/cards/words'
import { first } from '@renderer/locales/en/first'
import { setLanguage } from '@renderer/locales/i18n'
import { language } from '@renderer/locales/locale'
import { filled } from '@renderer/locales/message'
import { Noun } from '@renderer/locales/noun'
import { listed, nounList, percent } from '@renderer/locales/prose'
import { characterOf } from '@renderer/session/characters'
import { isolated, tableName, withShownNames } from '@renderer/session/names'

const undo = []
afterEach(() => {
  for (const step of undo.splice(0)) step()
  return setLanguage('en')
})

/** English with some words changed, so that these tests hold whatever a translator chooses. */
function reworded(branch, words) {
  const before = { ...branch }
  undo.push(() => Object.assign(branch, before))
  Object.assign(branch, words)
  return setLanguage('en')
}

test.each([
  [['sv-FI', 'fi'], 'sv'],
  [['no'], 'nb'],
  [['nn-NO'], 'nb'],
  [['iw_IL'], 'he'],
  [['PT-br'], 'pt'],
  [['da', 'de;q=0.8', 'en'], 'de'],
  [[null, 'fr-CA'], 'fr'],
  [['fil', 'constructor', ''], 'en'],
])('a system that wants %j gets %s', (wanted, best) => expect(bestLanguage(wanted, LANGUAGES)).toBe(best))

test('a language with no folder is passed over', () =>
  expect(bestLanguage(['sv', 'fi'], ['en', 'fi'])).toBe('fi'))

test('lists and numbers follow a change of language', () => {
  const said = () => [listed(['a', 'b']), percent(0.5), filled('{n} :{port}', { n: 100_000, port: 21010 })]
  expect(said()).toEqual(['a and b', '50%', '100,000 :21010'])
  language.value = 'de'
  expect(said()).toEqual(['a und b', '50\u00A0%', '100.000 :21010'])
})

test('a sentence picks its noun’s case, of a list too, and may open with it', () => {
  language.value = 'fi'
  const rank = nounList([new Noun({ all: 'jätkälle' }), new Noun({ all: 'ässälle' })], 'or')
  expect(filled('{rank_All} ei saa pelata.', { rank })).toBe('Jätkälle tai ässälle ei saa pelata.')
})

test('words agree with a noun’s gender, and with any number', () => {
  language.value = 'fr'
  const [dame, roi] = [new Noun({ le: 'la dame' }, 'f'), new Noun({ le: 'le roi' }, 'm')]
  const cards = [dame, roi, nounList([dame, dame]), nounList([dame, roi])]
  expect(cards.map((card) => filled('joué{card:f=e|}', { card }))).toEqual(['jouée', 'joué', 'jouée', 'joué'])
  expect([0, 1, 2, 1e6].map((size) => filled('{size:0=rien|one=carte|cartes}', { size }))).toEqual([
    'rien',
    'carte',
    'cartes',
    'cartes',
  ])
})

test('Hebrew has a plural for two, and sets every name and address apart', () => {
  language.value = 'he'
  expect([0, 1, 2, 3, 20].map((n) => filled('א | ב | ג', { n })).join('')).toBe('גאבגג')
  expect([0, 1, 2, 3].map((n) => filled('ד | א | ב | ג', { n })).join('')).toBe('דאבג')
  expect(isolated('Bo!')).toBe('\u2068Bo!\u2069')
  expect(filled('{a} {b}', { a: '10.0.0.1:80', b: 'מלך A' })).toBe('\u206810.0.0.1:80\u2069 מלך A')
})

test('a player’s text is never read as a message', () =>
  expect(filled('{name} {n}', { name: '{n} | $& {x:y}', n: 2 })).toBe('{n} | $& {x:y} 2'))

test.each([
  ['J Q K A', {}],
  ['B D K A', { B: 'J', D: 'Q' }],
  ['V D R A', { V: 'J', D: 'Q', R: 'K' }],
  ['Kn D K E', { D: 'Q', E: 'A' }],
  ['Bo V H A', { B: 'J', V: 'Q', H: 'K' }],
  ['Q J K A', { Q: 'J', J: 'Q' }],
])('cards lettered %s take the keys %j', async (letters, keys) => {
  const [J, Q, K, A] = letters.split(' ')
  await reworded(first.card.index, { J, Q, K, A })
  expect(Object.fromEntries(localRankKeys())).toEqual(keys)
})

test('a bot has the reader’s word for its animal and keeps its face, while a person’s name is theirs', async () => {
  await reworded(first.character.names, { otter: 'Utter' })
  const shown = withShownNames([
    { id: 1, name: 'Utter', level: null },
    { id: 2, name: 'Otter', level: 'easy' },
    { id: 3, name: 'Otter', level: 'normal', cover: 'left' },
  ])
  expect(shown.map(({ name }) => name)).toEqual(['Utter', '(2) Utter', 'Otter'])
  expect(characterOf(shown[1])).toBe('otter')
})

test('a table that nobody has named is called in the reader’s words', async () => {
  await reworded(first.home, { tableName: 'Hos {name}', soloTable: 'Ensam' })
  expect([tableNameFor('Ada'), 'Solo game', 'Friday'].map(tableName)).toEqual(['Hos Ada', 'Ensam', 'Friday'])
})
