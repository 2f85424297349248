import { expect, test } from 'vitest'
import { CHARACTERS, EXPRESSIONS } from '@core/party/shared/characters'
import { FOOLS_HAT, portraitOf } from '@renderer/cards/art/characters'
import { galleryLayout } from '@renderer/features/television/gallery-layout'
import { characterOf } from '@renderer/session/characters'

test('every face is its own drawing, made of paths that a canvas can paint', () => {
  const faces = CHARACTERS.flatMap((character) =>
    [undefined, ...EXPRESSIONS].map((expression) => portraitOf(character, expression)),
  )
  expect(new Set(faces.map((layers) => JSON.stringify(layers))).size).toBe(12 * 7)
  const isPlain = ({ d, transform }) => !transform && /^M[MLCQZ\d.,\s-]+$/.test(d)
  expect([...faces.flat(), ...FOOLS_HAT].filter((layer) => !isPlain(layer))).toEqual([])
})

test('a bot is the animal that it is named for, and a person only what they chose', () => {
  expect(characterOf({ name: '(2) Otter', level: 'hard' })).toBe('otter')
  expect(CHARACTERS).toContain(characterOf({ name: 'きつね', level: 'hard' }))
  expect(characterOf({ name: 'Otter', level: null })).toBeNull()
  expect(characterOf({ name: 'Otter', level: null, character: 'wren' })).toBe('wren')
  expect(characterOf({ name: 'Otter', level: null, character: 'dragon' })).toBeNull()
})

test('a television’s portraits take more rows as people arrive', () => {
  const columns = [0, 1, 3, 6, 10].map((count) => galleryLayout(count, 58, 35, false).columns)
  expect(columns).toEqual([1, 1, 3, 3, 5])
})
