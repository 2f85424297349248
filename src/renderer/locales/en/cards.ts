const numbers = (form: (rank: string) => string): Record<string, string> =>
  Object.fromEntries([...'23456789T'].map((rank) => [rank, form(rank.replace('T', '10'))]))

export const cards = {
  card: {
    name: '{rank} of {suit}',
    XR: 'red joker',
    XB: 'black joker',
    faceDown: 'face-down card {number}',
    andMore: 'and {n} more',
    cards: '{n} card | {n} cards',
    set: '{count} {ranks}',
    suit: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
    rank: { ...numbers((rank) => rank), J: 'jack', Q: 'queen', K: 'king', A: 'ace', X: 'joker' },
    index: { ...numbers((rank) => rank), J: 'J', Q: 'Q', K: 'K', A: 'A', X: 'Jkr' },
    one: {
      ...numbers((rank) => `a ${rank}`),
      8: 'an 8',
      J: 'a jack',
      Q: 'a queen',
      K: 'a king',
      A: 'an ace',
      X: 'a joker',
    },
    many: { ...numbers((rank) => `${rank}s`), J: 'jacks', Q: 'queens', K: 'kings', A: 'aces', X: 'jokers' },
    count: {
      1: 'one',
      2: 'two',
      3: 'three',
      4: 'four',
      5: 'five',
      6: 'six',
      7: 'seven',
      8: 'eight',
      9: 'nine',
    },
  },
  place: { 1: '1st', 2: '2nd', 3: '3rd', 4: '{place}th' },
}
