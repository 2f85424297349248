import { expect, test } from 'vitest'
import { moveInWords } from '@renderer/features/game/guidance/move-words'
import { tipInWords } from '@renderer/features/game/guidance/tips'
import { nouns, t } from '@renderer/locales/i18n'
import { aroundGap, GAP, nounList, percent } from '@renderer/locales/prose'
import { levelName, placeName } from '@renderer/session/names'
import { moveRefusalInWords, refusalInWords } from '@renderer/session/refusals'

test('a card takes the form that its sentence needs', () => {
  const view = { demand: { rank: 'A', or: 'higher' }, own: null, rules: {} }
  expect([
    moveRefusalInWords('tooLow', view, '8S'),
    tipInWords({ badge: 'reverse', rank: 'Q' }, {}),
    t('table.demand.higher', { rank: nouns.rank('T') }),
    t('table.demand.lower', { rank: nouns.rank('J') }),
    t('table.do.aceOrWild', { wilds: nounList(['2', 'T', 'X'].map(nouns.rank), 'or') }),
    moveInWords('advised', { type: 'play', cards: ['7S', '7H'] }, [], 'Master'),
    moveInWords('made', { type: 'arrange', cards: ['2S', 'KH', 'AH'] }),
    t('hint.chance', { chance: percent(0.126) }),
  ]).toEqual([
    "An 8 can't go on an ace",
    'Queens turn play around.',
    '10 or higher',
    'a jack or lower',
    'Play an ace, or a wild 2, 10 or joker',
    'Master would play two 7s.',
    'Lay 2, king and ace face up',
    'Chance of winning: 13%.',
  ])
})

test('plurals and ordinals follow the locale, and none may have words of its own', () => {
  expect([0, 1, 2].map((n) => t('card.cards', n))).toEqual(['0 cards', '1 card', '2 cards'])
  expect([0, 1, 2].map((n) => t('welcome.players', n))).toEqual([
    'nobody seated yet',
    '1 player',
    '2 players',
  ])
  expect([0, 1].map((count) => t('replay.held.hand', { cards: 'x' }, count))).toEqual([
    'Hand: none',
    'Hand: x',
  ])
  expect(t('log.you.pickedUp', { n: 1 })).toBe('You picked up 1 card.')
  expect([1, 2, 3, 4, 10].map(placeName)).toEqual(['1st', '2nd', '3rd', '4th', '10th'])
})

test('the message says where a name that is drawn apart goes', () => {
  expect(aroundGap(t('table.toPlay', { name: GAP }))).toEqual({ before: '', after: ' to play' })
})

test.each(['grandmaster', 'constructor', 'a.b'])('a later host’s code %j is shown as it came', (code) => {
  expect([levelName(code), refusalInWords(code)]).toEqual([code, `The host refused that (${code})`])
})
