import { describe, expect, test } from 'vitest'
import { apply } from '@core/engine/apply'
import { deal } from '@core/engine/deal'
import { replay } from '@core/engine/match'
import { eventFor, watcherView } from '@core/engine/view'
import { fullDeck, seatLimit } from '@core/rules/options'
import { presetRules } from '@core/rules/presets'
import { dealGame, seededRandom, unwrap } from '../../support/games'

const cards = (text = '') => text.split(' ').filter(Boolean)

/** Seat 0 is in its first turn. A seat is written `hand | face up | face down`, by default with one card down. */
function position({ preset = 'party', options, seats, pile, deck, ...rest }) {
  const { game } = dealGame({ ...presetRules(preset), ...options }, seats.length, seededRandom(1))
  return {
    ...game,
    phase: 'play',
    dealer: 0,
    opened: true,
    turn: { seat: 0, since: 0, rearranged: false, drewChance: false },
    pile: cards(pile),
    deck: cards(deck),
    seats: seats.map((text, seat) => {
      const [hand, faceUp, faceDown = 'AS'] = text.split('|')
      const zones = { hand: cards(hand), faceUp: cards(faceUp), faceDown: cards(faceDown) }
      return { ...zones, arranged: true, turnsBegun: seat === 0 ? 1 : 0, usedTableCard: false }
    }),
    ...rest,
  }
}

/** Makes moves such as `0 play 5C 5D`. Gives the game after them, or the refusal of the last. */
function after(start, moves) {
  let outcome = { ok: true, value: { game: start } }
  for (const text of moves.split(', ')) {
    const [seat, type, ...named] = cards(text)
    const details = {
      pickUp: { card: named[0] },
      flip: { index: Number(named[0]) },
      pick: { player: Number(named[0]) },
    }[type] ?? {
      cards: named,
    }
    outcome = apply(unwrap(outcome).game, { seat: Number(seat), type, ...details })
  }
  if (!outcome.ok) return { refused: outcome.error }
  const { game, events } = outcome.value
  const hands = game.seats.map((seat) => seat.hand.join(' '))
  return { ...game, turn: game.turn?.seat ?? null, pile: game.pile.join(' '), hands, events }
}

const corner = (name, start, moves, expected) =>
  test(name, () => expect(after(position(start), moves)).toMatchObject(expected))
const reversing = { powers: { 9: 'reverse' } }
const quick = { quickDraw: true }

// prettier-ignore
describe('powers', () => {
  corner('a 7 goes on a 7', { seats: ['7C', 'KC'], pile: '7D' }, '0 play 7C', { turn: 1 })
  corner('a 7 is not wild', { seats: ['7C', 'KC'], pile: '9D' }, '0 play 7C', { refused: 'tooLow' })
  corner('a 10 burns a 7', { seats: ['TC', 'KC'], pile: '7D' }, '0 play TC', { turn: 0, pile: '' })
  corner('anything goes on see-through cards alone', { seats: ['4C', 'KC'], pile: '3D XR' }, '0 play 4C', { turn: 1 })
  corner('a mirror does not repeat a skip', { seats: ['3C', 'KC', 'KD'], pile: '8D' }, '0 play 3C', { turn: 1 })
  corner('a mirror breaks a run', { seats: ['5C', 'KC'], pile: '5D 5H 5S 3C' }, '0 play 5C', { burned: [] })
  corner('four mirrors burn', { seats: ['3C', 'KC'], pile: '3D 3H 3S' }, '0 play 3C', { turn: 0, pile: '' })
  corner('four jokers burn and do not reverse', { options: { decks: 2 }, seats: ['XR XR', 'KC', 'KD'], pile: 'XB XB' }, '0 play XR XR', { turn: 0, direction: 1 })
  corner('two reverse cards reverse once', { options: reversing, seats: ['9C 9D', 'KC', 'KD'] }, '0 play 9C 9D', { turn: 2 })
  corner('a reverse between two passes the turn', { options: reversing, seats: ['9C', 'KC'] }, '0 play 9C', { turn: 1 })
  corner('a skip counts only players still in', { seats: ['8C', '||', 'KC', 'KD'], places: [1] }, '0 play 8C', { turn: 3 })
  corner('going out on a skip of everyone gives the next player the turn', { seats: ['8C 8D||', 'KC', 'KD'] }, '0 play 8C 8D', { turn: 1, places: [0] })
  corner('going out on a skip still skips', { seats: ['8C||', 'KC', 'KD'] }, '0 play 8C', { turn: 2 })
  corner('a flipped card has its power', { seats: ['||XR 4C', 'KC', 'KD'] }, '0 flip 0', { turn: 2 })
  corner('four of a kind may be off', { preset: 'classic', options: { fourOfAKind: 'off' }, seats: ['5C', 'KC'], pile: '5D 5H 5S' }, '0 play 5C', { turn: 1, burned: [] })
  corner('four burn cards take the whole pile under burnFour', { preset: 'idiot', seats: ['TC TD TH TS', 'KC'], pile: 'KD' }, '0 play TC TD TH TS', { pile: '' })
  corner('the card beneath a burned four must be answered', { preset: 'idiot', seats: ['2C 2D 2H 2S 4C', 'KC'], pile: 'KD' }, '0 play 2C 2D 2H 2S, 0 play 4C', { refused: 'tooLow' })
})

// prettier-ignore
describe('moves', () => {
  corner('one move never mixes hand and table', { seats: ['5C|5D', 'KC'] }, '0 play 5C 5D', { refused: 'handFirst' })
  corner('a card cannot be played twice', { seats: ['5C', 'KC'] }, '0 play 5C 5C', { refused: 'notYourCards' })
  corner('two decks hold equal cards', { options: { decks: 2 }, seats: ['5C 5C 5C', 'KC'] }, '0 play 5C 5C', { hands: ['5C', 'KC'] })
  corner('a flip counts the remaining cards', { seats: ['||TC 4C 5C', 'KC'] }, '0 flip 0, 0 flip 1', { pile: '5C' })
  corner('no face-up card comes along from the hand', { seats: ['4C|5C', 'KC'], pile: 'KD' }, '0 pickUp 5C', { refused: 'noFaceUpCardDue' })
  corner('a face-up card may come along by choice', { seats: ['|AC 5C', 'KC'], pile: 'KD' }, '0 pickUp 5C', { hands: ['KD 5C', 'KC'] })
  corner('there is no chance draw from an empty deck', { preset: 'idiot', seats: ['4C', 'KC'], pile: 'KD' }, '0 draw', { refused: 'emptyDeck' })
  corner('the right to decline ends once the chance card is played', { preset: 'idiot', seats: ['4C', 'AD'], pile: 'KD', deck: 'AC' }, '0 draw, 0 play AC, 1 pickUp', { refused: 'mustPlay' })
  corner('the lowest lead passes over wild ranks', { preset: 'four-down', seats: ['2C AC', 'KC'], opened: false }, '0 play 2C', { refused: 'mustLeadLowest' })
  corner('the lowest lead is of the hand as rearranged', { preset: 'idiot', options: { openingLead: 'lowest' }, seats: ['4C|5C 6C 7C', 'KC'], opened: false }, '0 arrange 4C 6C 7C, 0 play 5C', { pile: '5C' })
})

// prettier-ignore
describe('rearranging', () => {
  const idiot = { preset: 'idiot', seats: ['TC 4C|5C 6C 7C', 'KC'] }
  corner('may follow a burn', idiot, '0 play TC, 0 arrange 4C 5C 6C', { turn: 0, hands: ['7C', 'KC'] })
  corner('is not renewed by a burn', idiot, '0 arrange 4C 5C 6C, 0 play TC, 0 arrange 5C 6C 7C', { refused: 'cannotRearrange' })
  corner('may not follow a chance draw', { ...idiot, seats: ['4C|5C 6C 7C', 'KC'], pile: 'KD', deck: 'AC' }, '0 draw, 0 arrange 4C 5C 6C', { refused: 'cannotRearrange' })
  corner('ends once a table card is used', { ...idiot, seats: ['|TC 5C 5D 6C 7C', 'KC'] }, '0 play TC, 0 arrange 5C 6C 7C', { refused: 'cannotRearrange' })
  corner('is still open to a player who was skipped', { options: { rearrangeTurns: 1 }, seats: ['8C 9C', 'KC|5C 6C 7C'] }, '0 play 8C, 0 play 9C, 1 arrange KC 5C 6C', { hands: ['', '7C'] })
  corner('counts a turn anew after skipping everyone', { options: { rearrangeTurns: 1 }, seats: ['8C 9C|5C 6C 7C', 'KC'] }, '0 play 8C, 0 arrange 9C 5C 6C', { refused: 'cannotRearrange' })
  corner('has the limits of choose when cards were dealt', { preset: 'tens-and-twos', options: { rearrangeTurns: 1 }, seats: ['5D|5C 6C 7C', 'KC'] }, '0 arrange 5D 5C 6C 7C', { refused: 'tooManyFaceUp' })
})

// prettier-ignore
describe('throwing in', () => {
  corner('a quick draw has no power', { options: quick, seats: ['8C 4C 4D', 'KC', 'KD'], deck: '8D' }, '0 play 8C, 0 throwIn 8D', { turn: 2, pile: '8C 8D' })
  corner('what is left of a refill may follow', { options: quick, seats: ['5C 5D 4D', 'KC'], deck: '5H 5S 9C' }, '0 play 5C 5D, 0 throwIn 5H, 0 throwIn 5S', { turn: 0, pile: '' })
  corner('there is no quick draw in one’s own turn', { options: quick, seats: ['8C 4C 4D', 'KC'], deck: '8D' }, '0 play 8C, 0 throwIn 8D', { refused: 'throwInInTurn' })
  corner('rearranging ends a quick draw', { options: { ...quick, rearrangeTurns: 1 }, seats: ['5C 4C 4D', 'KC KD KH|6C 7C 9C'], deck: '5D' }, '0 play 5C, 1 arrange KC KD KH, 0 throwIn 5D', { refused: 'cannotThrowIn' })
  corner('a cut-in must make four', { seats: ['KC', '5C 5D'], pile: '5H 5S' }, '1 throwIn 5C', { refused: 'cannotThrowIn' })
  corner('a cut-in does not look through a mirror', { seats: ['KC', '5C'], pile: '5D 5H 5S 3C' }, '1 throwIn 5C', { refused: 'cannotThrowIn' })
  corner('a cut-in may come from the table', { seats: ['KC', '|5C'], pile: '5D 5H 5S' }, '1 throwIn 5C', { turn: 1, pile: '' })
  corner('going out on a cut-in gives the turn to the player after', { seats: ['KC', 'KD', '5C||', 'KH'], pile: '5D 5H 5S' }, '2 throwIn 5C', { turn: 3, places: [2] })
  corner('a chance card stays in an interrupted hand', { options: { chanceDraw: true }, seats: ['4C', '5C'], pile: '5D 5H 5S', deck: 'AC' }, '0 draw, 1 throwIn 5C', { turn: 1, hands: ['4C AC', ''] })
})

// prettier-ignore
describe('the end', () => {
  const stale = { seats: ['5C 9C|6C 7C 9D', 'KC'], pile: '4C', movesWithoutProgress: 299 }
  corner('lastLeft ends when one remains', { seats: ['KC||', '||', 'KD'], places: [1] }, '0 play KC', { places: [1, 0, 2] })
  corner('ties count up from the dealer even in reverse', { preset: 'idiot', seats: ['KC||', 'KD', 'KH', 'KS'], dealer: 2, direction: -1 }, '0 play KC', { places: [0, 2, 3, 1] })
  corner('the 300th idle move is a stalemate', stale, '0 play 5C', { phase: 'over', places: [1, 0] })
  corner('a refill is progress', { ...stale, deck: 'AC' }, '0 play 5C', { movesWithoutProgress: 0 })
  corner('a face-up card picked up is progress', { ...stale, seats: ['|6C', 'KC'] }, '0 pickUp 6C', { movesWithoutProgress: 0 })
  corner('rearranging neither counts nor resets, even if it draws', { ...stale, options: { rearrangeTurns: 1 }, deck: 'AC' }, '0 arrange 5C 6C 7C', { movesWithoutProgress: 299 })
})

// prettier-ignore
describe('a start card', () => {
  /** Seat 1 is about to be the last to arrange, and seat 0 holds the lowest card. */
  const setUp = (deck, options) => {
    const game = position({ options: { startCard: true, layout: 'swap', ...options }, seats: ['4C 4D KC|5C 6C 7C', 'KD KH 9C|5D 6D 7D'], deck })
    return { ...game, phase: 'setup', turn: null, opened: false, seats: game.seats.with(1, { ...game.seats[1], arranged: false }) }
  }
  const READY = '1 arrange 5D 6D 7D'
  const start = (name, game, moves, expected) => test(name, () => expect(after(game, [READY, ...moves].join(', '))).toMatchObject(expected))

  for (const power of ['skip', 'reverse', 'again', 'target'])
    start(`does not ${power}`, setUp('9D AC', { powers: { 9: power } }), [], { pile: '9D', turn: 0, direction: 1, events: [{}, { type: 'turnedUp' }, { type: 'started' }] })
  start('bars what may not go on it', setUp('4H AC', { notOn: { K: ['4'] } }), ['0 play KC'], { refused: 'barred' })
  start('counts towards a run', setUp('4H AC', { burnCount: 3 }), ['0 play 4C 4D'], { pile: '', turn: 0 })
  start('can be cut in on', setUp('KS AC', { burnCount: 3 }), ['1 throwIn KD KH'], { pile: '', turn: 1 })
  start('sends wild cards under in the order that they came', setUp('2C XR 9D AC TC'), [], { pile: '9D', deck: cards('AC TC 2C XR') })
  start('is missing from a deck of wild cards, which stays as it was', setUp('2C TC 3C'), [], { pile: '', deck: cards('2C TC 3C') })
  start('is missing from an empty deck, and an event says so', setUp(''), [], { pile: '', events: [{}, { type: 'turnedUp', card: null, under: [] }, {}] })
  start('comes after the hands are refilled', setUp('AC AD 9D AH', { handSize: 4 }), [], { pile: '9D', deck: ['AH'] })

  test('shows everyone who draws the cards that went under, and no others', () => {
    const ready = unwrap(apply(setUp('2C TC 4H AC'), { seat: 1, type: 'arrange', cards: cards('5D 6D 7D') })).game
    const { game, events } = unwrap(apply(ready, { seat: 0, type: 'play', cards: cards('4C 4D') }))
    expect(eventFor(events[1], 1)).toMatchObject({ type: 'drew', count: 2, cards: null, seen: ['2C'] })
    expect([ready, game].map((each) => watcherView(each).underDeck)).toEqual([['2C', 'TC'], ['TC']])
  })
})

// prettier-ignore
describe('another count to burn', () => {
  const three = (options) => ({ burnCount: 3, ...options })
  corner('burnFour takes the three', { options: three({ fourOfAKind: 'burnFour' }), seats: ['5C', 'KC'], pile: '4C 5D 5H' }, '0 play 5C', { pile: '4C', turn: 0 })
  corner('three go through a mirror', { options: three({ runsThroughMirrors: true }), seats: ['5C', 'KC'], pile: '5D 3C 5H' }, '0 play 5C', { pile: '' })
  corner('a cut-in must make three', { options: three(), seats: ['KC', '5C'], pile: '5H' }, '1 throwIn 5C', { refused: 'cannotThrowIn' })
  corner('a cut-in must make five', { options: { burnCount: 5, decks: 2 }, seats: ['KC', '5C'], pile: '5D 5H 5S' }, '1 throwIn 5C', { refused: 'cannotThrowIn' })
  corner('the fifth burns', { options: { burnCount: 5, decks: 2 }, seats: ['KC', '5C 5C'], pile: '5D 5H 5S' }, '1 throwIn 5C 5C', { pile: '', turn: 1 })
})

// prettier-ignore
describe('the lead after a pick-up', () => {
  const led = (options, seats, rest) => ({ options: { leadAfterPickUp: 'lastPlayer', ...options }, seats, ...rest })
  const THREE = ['KC 4C', '4D', '4H']
  corner('follows a failed chance draw', led({ chanceDraw: true, handSize: 1 }, THREE, { deck: '5C' }), '0 play KC, 1 draw', { turn: 0 })
  corner('follows a failed chance flip', led({ chanceFlip: true, handSize: 1 }, THREE, { deck: '5C' }), '0 play KC, 1 draw', { turn: 0 })
  corner('follows a play that cannot go out', led({ notLast: ['A'] }, ['KC 4C', 'AC||', '4H']), '0 play KC, 1 play AC', { turn: 0 })
  corner('goes on as usual from an empty pile', led({ notLast: ['A'], burnPasses: true }, ['TC 4C', 'AC||', '4H']), '0 play TC, 1 play AC', { turn: 2 })
  corner('goes on as usual from a last flip on an empty pile', led({ notLast: ['A'], burnPasses: true }, ['TC 4C', '||AC', '4H']), '0 play TC, 1 flip 0', { turn: 2 })
  corner('does not follow a gift', led({ powers: { A: 'give' } }, ['KC 4C', 'AC 4D', '4H']), '0 play KC, 1 play AC, 1 pick 2', { turn: 1 })
  corner('goes to one who burned out of turn', led({ fourOfAKind: 'burnFour', burnPasses: true }, ['4C', '4D', 'KC 4H', '4S'], { pile: '9C KD KH KS' }), '2 throwIn KC, 3 pickUp', { turn: 2 })
  corner('keeps the direction', led({}, ['XR 4C', '4D', '4H'], { pile: 'KC' }), '0 play XR, 2 pickUp', { turn: 0, direction: -1 })
  corner('begins a new turn', led({ rearrangeTurns: 1 }, ['KC 4C|5C 6C 7C', '4D', '4H']), '0 play KC, 1 pickUp, 0 arrange 4C 5C 6C', { refused: 'cannotRearrange' })
})

// prettier-ignore
describe('face-up cards into the hand', () => {
  const taking = (options, seats, rest) => ({ options: { faceUpToHand: true, ...options }, seats, ...rest })
  corner('wait for the deck to run out', taking({}, ['4C|5C 6C', 'KC'], { deck: '9C' }), '0 play 4C', { hands: ['9C', 'KC'] })
  corner('come after a cut-in', taking({}, ['KC', '5C|6C 7C'], { pile: '5D 5H 5S' }), '1 throwIn 5C', { hands: ['KC', '6C 7C'] })
  corner('come while a pick is due', taking({ powers: { A: 'target' } }, ['AC|5C', 'KC', 'KD']), '0 play AC', { turn: 0, hands: ['5C', 'KC', 'KD'] })
  corner('stay once going out has ended the game', taking({ ending: 'firstOut' }, ['4C||', '|5C']), '0 play 4C', { phase: 'over', hands: ['', ''] })
  corner('come before a stalemate is judged', taking({}, ['4C|5C', 'KC'], { movesWithoutProgress: 299 }), '0 play 4C', { phase: 'play', movesWithoutProgress: 0 })
  corner('can bring a deadlock', taking({ notLast: ['A'] }, ['TC|AC|', 'AD||']), '0 play TC', { phase: 'over', deadlock: true })
  corner('end rearranging', taking({ rearrangeTurns: 1 }, ['TC|5C 6C 7C', 'KC']), '0 play TC, 0 arrange 5C 6C 7C', { refused: 'cannotRearrange' })
  corner('are no progress after arranging', taking({ rearrangeTurns: 1, layout: 'stack' }, ['5D|5C 6C 7C', 'KC'], { movesWithoutProgress: 9 }), '0 arrange 5D 5C 6C 7C', { hands: ['5D 5C 6C 7C', 'KC'], movesWithoutProgress: 9 })
  corner('cannot be named as a penalty', taking({}, ['4C|5C 6C', 'KC KD']), '0 play 4C, 1 play KC, 0 pickUp 5C', { refused: 'noFaceUpCardDue' })
})

test('extra cards come from the same block of the deck, and count towards the seats', () => {
  const rules = { ...presetRules('tens-and-twos'), extraCards: 2 }
  const deck = fullDeck(rules)
  const { seats } = deal({ rules, players: 2, dealer: 0, deck }).game
  expect([seats[0].hand, seats[1].faceDown, seatLimit(rules)]).toEqual([
    deck.slice(6, 11),
    deck.slice(11, 14),
    4,
  ])
})

test.each([
  ['ties go to the first seat from the dealer', '4C KC KD', '4D AC AD', 1],
  ['an ace is lower than a wild two', '2C 2D 2H', 'AC AD AH', 1],
  ['wild ranks keep their order, with jokers last', 'TC TD XR', 'XB TH 3C', 1],
  ['a ten is lower than a joker', 'TC TD TH', 'XB XR XR', 0],
])('who starts: %s', (_, first, second, starter) => {
  const rules = { ...presetRules('party'), layout: 'dealt', decks: 2 }
  const table = fullDeck(rules).slice(0, 6)
  const deck = [...table, ...cards(first), ...table, ...cards(second)]
  const dealer = first.startsWith('4') ? 1 : 1 - starter
  expect(deal({ rules, players: 2, dealer, deck }).game.turn.seat).toBe(starter)
})

test('a record’s powers replace the preset’s whole, and unknown fields are ignored', () => {
  const { record } = dealGame(presetRules('idiot'), 2, seededRandom(1))
  const rules = { preset: 'idiot', powers: { 5: 'skip' }, later: true }
  expect(unwrap(replay({ ...record, rules, note: 'x' })).record.rules).toEqual({
    ...record.rules,
    powers: rules.powers,
  })
})
