import { expect, test } from 'vitest'
import { publicAddresses } from '../build/addresses'

const tagsFor = (env) => publicAddresses(env).transformIndexHtml()

test('a page has the web game’s address only if the build is told it', () => {
  expect(tagsFor({ WEB_GAME_URL: '' })).toEqual([])
  expect(tagsFor({ WEB_GAME_URL: 'https://example.org/cards/' })).toMatchObject([
    { tag: 'meta', attrs: { name: 'web-game', content: 'https://example.org/cards/' } },
  ])
})

test.each(['example.org/cards', 'javascript:1', 'https://example.org/#play'])(
  'the build refuses %s',
  (given) => expect(() => tagsFor({ WEB_GAME_URL: given })).toThrow(/^WEB_GAME_URL must be an address/),
)
