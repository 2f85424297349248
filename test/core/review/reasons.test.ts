import { describe, expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { reasonFor } from '@core/review/reasons/reason'
import { LAYOUT_REASON_KINDS, REASON_KINDS } from '@core/review/shared/reason'
import { presetRules } from '@core/rules/presets'
import { reasonInWords } from '@renderer/features/history/reason-words'
import { loadFurtherWords } from '@renderer/locales/i18n'

await loadFurtherWords()

const RULES = { ...presetRules('tens-and-twos'), freePickUp: true, chanceDraw: false, faceUpPenalty: false }
const cards = (written = '') => (written ? written.split(' ') : [])

const seatWith = ({ hand, up, down = '3C 3D' }) => ({
  hand: cards(hand),
  faceUp: cards(up),
  faceDown: cards(down),
  arranged: true,
  turnsBegun: 9,
  usedTableCard: true,
})

function moveOf(written) {
  const [type, ...rest] = written.split(' ')
  if (type === 'arrange') return { type, cards: rest }
  if (type === 'flip') return { type, index: 0 }
  return /^[a-z]/.test(type) ? { type } : { type: 'play', cards: cards(written) }
}

/** Seat 0 is in turn. Otter, who is next, was seen to pick up the cards in `seen`. */
function reasonIn({ made, best, rules, pile, deck, otter = { hand: '4S 5S' }, third, ...own }) {
  const game = {
    rules: { ...RULES, ...rules },
    dealer: 0,
    step: 2,
    phase: 'play',
    deck: cards(deck),
    pile: cards(pile),
    burned: [],
    seats: [own, otter, ...(third ? [third] : [])].map(seatWith),
    places: [],
    turn: { seat: 0, since: 2, rearranged: false, drewChance: false },
    direction: 1,
    opened: true,
    quickDraw: null,
    movesWithoutProgress: 0,
  }
  const history = [
    [{ type: 'played', seat: 0, cards: ['4D'], from: 'faceUp', how: 'inTurn' }],
    [{ type: 'pickedUp', seat: 1, pile: cards(otter.seen), card: null }],
  ]
  const moves = { made: moveOf(made), best: moveOf(best) }
  const reason = reasonFor(sightOf({ game, history }, 0), moves.made, moves.best)
  return { kind: reason.kind, words: reasonInWords(reason, moves, ['Fox', 'Otter', 'Magpie']) }
}

const NO_POWERS = { powers: {} }

/** For each kind: a position, what is said of it, and changes to it after each of which that would be untrue. */
const CASES = {
  missedOut: [
    { hand: '9C 9D', down: '', pile: '5C', made: '9C', best: '9C 9D' },
    'There was a way to go out, with two 9s.',
    {
      'a face-down card is left': { down: '4C' },
      'the deck refills the hand': { deck: '4C' },
      'nobody goes out on them': { rules: { notLast: ['9'] } },
    },
  ],
  stranded: [
    { hand: '2C 2D', down: '', pile: '5C', rules: { notLast: ['2'] }, made: '2C 2D', best: '2C' },
    'Nobody goes out on two 2s, so that meant taking the pile.',
    { 'they are not the last cards': { down: '4C' } },
  ],
  letOut: [
    { hand: '6C KC 4C', pile: '5C', otter: { up: '9H', down: '' }, made: '6C', best: 'KC' },
    'This left Otter a way out when a king would have blocked it.',
    {
      'the card was hidden': { otter: { hand: '9H', down: '' } },
      'the card is wild here': { rules: { powers: { 9: 'reset' } } },
      'nobody goes out on it': { rules: { notLast: ['9'] } },
      'Otter is skipped': { rules: { powers: { 6: 'skip' } }, third: { hand: '4H' } },
      'Otter has more cards': { otter: { up: '9H' } },
    },
  ],
  missedFour: [
    { hand: '6C 6D KC', pile: '6H 6S', made: 'KC', best: '6C 6D' },
    'Playing two 6s would have made four of a kind.',
    {
      'it is still there to make': { made: 'arrange 6C 6D KC' },
      'four of a kind does nothing': { rules: { fourOfAKind: 'off' } },
      'the run is broken': { pile: '6H 2C 6S' },
    },
  ],
  pickedUp: [
    { hand: '9C 4C', pile: '5C', made: 'pickUp', best: '9C' },
    'There was no need to pick up: a 9 could have been played.',
    { 'the card would have come back': { hand: '9C', down: '', rules: { notLast: ['9'] } } },
  ],
  untriedFlip: [
    { pile: '5C', made: 'pickUp', best: 'flip' },
    'A face-down card was worth trying before picking up.',
    { 'the card was tried': { made: 'flip', best: 'pickUp' } },
  ],
  untriedDraw: [
    { hand: '4C', pile: '5C', deck: '9C', rules: { chanceDraw: true }, made: 'pickUp', best: 'draw' },
    'The deck was worth trying before picking up.',
    { 'the deck was tried': { made: 'draw', best: 'pickUp' } },
  ],
  riskedDraw: [
    { hand: '9D', pile: '5C', deck: '9C', rules: { chanceFlip: true }, made: 'draw', best: '9D' },
    'There was no need to risk the deck: a 9 could have been played.',
    { 'playing was no better': { best: 'pickUp' } },
  ],
  wildInPile: [
    { hand: '9C 4C', pile: '2C 5C', made: '9C', best: 'pickUp' },
    'The pile, with a 2 in it, was worth taking.',
    { 'a 2 is plain here': { rules: NO_POWERS } },
  ],
  riskedFlip: [
    { pile: 'AC', made: 'flip', best: 'pickUp' },
    'Only 22% of the unseen cards would have got through this flip.',
    { 'most cards fit': { pile: '4C' } },
  ],
  setInPile: [
    { hand: 'AC KH', pile: 'KC', made: 'AC', best: 'pickUp' },
    'The pile was worth taking: a king in it would have made a set with the hand.',
    { 'the hand has none of its ranks': { pile: 'QC' } },
  ],
  playedOn: [
    { hand: 'AC 4C', pile: 'KC KD', made: 'AC', best: 'pickUp' },
    'Picking up would have saved an ace for later.',
    { 'the pile was picked up': { made: 'pickUp', best: 'AC' } },
  ],
  badLast: [
    { hand: '2C 9C', down: '', pile: '5C', rules: { notLast: ['2'] }, made: '9C', best: '2C' },
    'This left a 2 for last, and nobody may go out on it.',
    { 'anyone may go out on it': { rules: {} }, 'a face-down card comes after it': { down: '4C' } },
  ],
  letOff: [
    { hand: '6C KC 4C', pile: '5C', otter: { hand: '8H 9H', seen: '8H 9H' }, made: '6C', best: 'KC' },
    'This let Otter off lightly: a king was a sure block.',
    {
      'one card was never seen': { otter: { hand: '8H 9H', seen: '8H' } },
      'Otter has a wild': { otter: { hand: '8H 2H', seen: '8H 2H' } },
      'lower cards follow a king here': { rules: { powers: { K: 'lower' } } },
      'Otter may draw a chance card': { deck: 'AD AH AS', rules: { chanceDraw: true } },
      'Otter may still rearrange': {
        otter: { hand: '8H 9H', seen: '8H 9H', up: 'AH' },
        rules: { rearrangeTurns: 3 },
      },
      'both moves block': { otter: { hand: '4H', seen: '4H' } },
    },
  ],
  gaveFour: [
    { hand: '6C 7C 4C', pile: '6D', otter: { hand: '6H 6S AH', seen: '6H 6S' }, made: '6C', best: '7C' },
    'This left Otter able to make four of a kind.',
    {
      'the pair was hidden': { otter: { hand: '6H 6S AH' } },
      'four of a kind does nothing': { rules: { fourOfAKind: 'off' } },
    },
  ],
  splitSet: [
    { hand: '6C 6D 9C 9D', pile: '5C', made: '6C', best: '6C 6D' },
    'This split a set when two 6s could have gone together.',
    { 'the better set is another': { best: '9C 9D' } },
  ],
  spentSet: [
    { hand: 'AC AD 6C', pile: '5C', made: 'AC AD', best: 'AC' },
    'This spent two aces at once when an ace would have done.',
    { 'the better card is another': { best: '6C' } },
  ],
  lastWild: [
    { hand: '2C 9C 4C', pile: '8C', made: '2C', best: '9C' },
    'This spent the last wild when a 9 would have done.',
    {
      'another is in the hand': { hand: '2C 9C TC' },
      'another is face up': { up: '2D' },
      'a 9 is wild too': { rules: { powers: { 2: 'reset', 9: 'reset' } } },
    },
  ],
  wastedBurn: [
    { hand: 'TC 2C 9C', pile: '4C 5C', made: 'TC', best: '9C' },
    'This spent a 10 to burn just 2 cards.',
    {
      'the pile is big': { pile: '4C 4H 5C 6C' },
      'a 10 resets here': { rules: { powers: { 2: 'reset', T: 'reset' } } },
    },
  ],
  spentWild: [
    { hand: '2C 2D 9C', pile: '8C', made: '2C', best: '9C' },
    'This spent a wild when a 9 would have done.',
    { 'a 2 is plain here': { rules: NO_POWERS, pile: '' } },
  ],
  missedBurn: [
    { hand: 'TC 9C 4D', pile: '4C 4H 5C 6C', made: '9C', best: 'TC' },
    'Playing a 10 would have burned 4 cards.',
    { 'the pile is small': { pile: '6C' }, 'a 10 resets here': { rules: { powers: { T: 'reset' } } } },
  ],
  lowLast: [
    { hand: '4C KC', made: 'KC', best: '4C' },
    'This left a 4 for last, and low cards are hard to play.',
    {
      'the deck has more': { deck: '9C' },
      'it can be played at once': { hand: '4C TC', made: 'TC', pile: '3S 3H 4D 4H' },
      'it is not last': { hand: '4C KC AC' },
      'it is not low': { hand: 'QC KC', best: 'QC' },
      'it is wild here': { rules: { powers: { 4: 'reset' } } },
    },
  ],
  playedHigh: [
    { hand: '6C KC AC', pile: '5C', made: 'KC', best: '6C' },
    'This spent a king when a 6 would have done.',
    {
      'the 6 is wild here': { rules: { powers: { 6: 'reset' } } },
      'the lower card was played': { made: '6C', best: 'KC' },
    },
  ],
  tooEasy: [
    { hand: '6C KC AC', pile: '5C', made: '6C', best: 'KC' },
    'This made it easy for Otter: fewer cards can follow a king.',
    {
      'lower cards follow a king here': { rules: { powers: { K: 'lower' } } },
      'Otter’s only card fits both': { otter: { up: 'AH' } },
      'Otter’s only card fits neither': { otter: { up: '4H' } },
      'a 6 plays again here': { rules: { powers: { 6: 'again' } } },
    },
  ],
  heldWild: [
    { hand: '2C AC 4C', pile: '5C', made: 'AC', best: '2C' },
    'This held a wild back when it was time to play a 2.',
    {
      'a 2 is plain here': { rules: NO_POWERS, pile: '' },
      'an ace is wild too': { rules: { powers: { 2: 'reset', A: 'reset' } } },
    },
  ],
  weakLayout: [
    { hand: '4C 9C KC AC 2C 5C', made: 'arrange 4C KC AC', best: 'arrange KC AC 2C' },
    'This left a 4 face up when a 2 was stronger there.',
    { 'a 2 is the lowest card here': { rules: NO_POWERS } },
  ],
  earlyFour: [
    { hand: '4C 4D 4H 4S JC', made: '4C 4D 4H 4S', best: 'JC' },
    'Four of a kind used up four 4s, which could have waited.',
    { 'four of a kind does nothing': { rules: { fourOfAKind: 'off' } } },
  ],
  missedRearranging: [
    { hand: '6D TH', up: '5C 6C JD', made: '6D', best: 'arrange 6C JD TH' },
    'Rearranging would have put a 10 face up in place of a 5.',
    { 'there was a rearrangement': { made: 'arrange 5C 6D JD' }, 'a 10 lay there': { up: 'TC 6C JD' } },
  ],
  unstacked: [
    { hand: '6D AH', up: 'QC KC AC', made: '6D', best: 'arrange QC KC AC AH' },
    'There was room to stack an ace face up, with its own rank.',
    { 'the layouts are of one size': { up: 'QC KC AC AD' } },
  ],
  neededInHand: [
    { hand: '6D 9H', up: 'QC KC 2C', made: '6D', best: 'arrange QC KC 9H' },
    'This left a 2 face up when it was more use in the hand.',
    { 'it was to stay there': { best: 'arrange QC KC 2C' } },
  ],
  general: [
    { hand: '2C TC 4C', pile: '5C 6C 7C 8C', made: 'TC', best: '2C' },
    'There is no simple reason: the other move did better over many deals.',
    { 'there is one': { pile: '8C' } },
  ],
}

describe.each([...REASON_KINDS, ...LAYOUT_REASON_KINDS, 'general'])('%s', (kind) => {
  const [position, words, changes] = CASES[kind]

  test('is given', () => expect(reasonIn(position)).toEqual({ kind, words }))

  test.each(Object.entries(changes))('is not given if %s', (_, change) =>
    expect(reasonIn({ ...position, ...change }).kind).not.toBe(kind),
  )
})

test('a burn on nothing has words of its own', () => {
  expect(reasonIn({ hand: 'TC 2C 9C', made: 'TC', best: '9C' }).words).toBe(
    'This spent a 10 on an empty pile.',
  )
})
