import { expect, test } from 'vitest'
import { playerView, watcherView } from '@core/engine/view'
import { rankOf } from '@core/rules/cards'
import { isWild } from '@core/rules/powers'
import { presetRules } from '@core/rules/presets'
import { promptFor } from '@renderer/features/game/guidance/prompt'
import { tipInWords, tipsFor } from '@renderer/features/game/guidance/tips'
import { offeredMoves, randomGame, randomTable, seededRandom } from '../support/games'
import { inTurn, positionWhere } from '../support/positions'

const LIVE = { isPlayed: true, isFlipping: false, arranging: null }

function* positions() {
  for (let seed = 1; seed <= 120; seed++) {
    const random = seededRandom(seed)
    const { rules, players } = randomTable(random)
    for (const { game } of randomGame(rules, players, random)) if (game.phase === 'play') yield game
  }
}

const ORDER = '23456789TJQKA'
const RANK_WORD = /\b(\d+|jack|queen|king|ace|joker)\b/g
const ranksIn = (text) =>
  (text.match(RANK_WORD) ?? []).map((word) => ({ 10: 'T', joker: 'X' })[word] ?? word[0].toUpperCase())

/** Each thing that a prompt can say, and what must be on offer for it to be true. */
function claims({ rules, seats, own: { seat, hand, offer } }, barred) {
  const playable = offer.play.map(rankOf)
  const plain = playable.filter((rank) => !isWild(rules, rank))
  const held = (offer.zone === 'hand' ? hand : seats[seat].faceUp)
    .map(rankOf)
    .filter((rank) => !barred.includes(rank))
  const areWilds = (ranks) =>
    ranks.length > 0 && ranks.every((rank) => isWild(rules, rank) && playable.includes(rank))
  const fitsJust = (fits) =>
    plain.length > 0 &&
    held.every((rank) => isWild(rules, rank) || fits(ORDER.indexOf(rank)) === plain.includes(rank))
  const isStuck = playable.length === 0 && !offer.flip && offer.pickUp !== null
  return [
    [/^Pick who/, () => offer.pick.length > 1],
    [/: keep one back$/, () => offer.wouldStrand && playable.length > 1],
    [/^You can’t.*: pick up$/, () => offer.wouldStrand && offer.pickUp !== null],
    [/: it will come back$/, () => offer.wouldStrand && playable.length === 1 && !offer.pickUp],
    [/^Flip/, () => offer.flip],
    [/draw, or pick up$/, () => isStuck && offer.draw],
    [/: pick up$/, () => isStuck && !offer.draw],
    [/^Lead with/, ([rank]) => playable.length > 0 && playable.every((other) => other === rank)],
    [/^Play any/, () => held.length > 0 && playable.length === held.length],
    [/or higher/, ([rank]) => fitsJust((height) => height >= ORDER.indexOf(rank))],
    [/or lower/, ([rank]) => fitsJust((height) => height <= ORDER.indexOf(rank))],
    [/^Play an ace( from the table)?$/, () => plain.includes('A')],
    [/^Play an ace, or a wild/, ([, ...wilds]) => plain.includes('A') && areWilds(wilds)],
    [/^Play a wild/, (wilds) => plain.length === 0 && areWilds(wilds)],
  ]
}

test('under any rules, the prompt asks of the player in turn only what is on offer', () => {
  const met = new Set()
  for (const game of positions()) {
    const view = playerView(game, game.turn.seat)
    const { status, advice: whole } = promptFor(view, LIVE)
    const [advice, exceptions = ''] = whole.split(', but no ')
    const barred = ranksIn(exceptions)
    expect(view.own.offer.play.filter((card) => barred.includes(rankOf(card)))).toEqual([])
    const [pattern, isTrue] = claims(view, barred).find(([form]) => form.test(advice)) ?? []
    expect([status, isTrue?.(ranksIn(advice))], advice).toEqual(['Your turn', true])
    if (/table|face-up/.test(advice)) expect(view.own.offer.zone).toBe('faceUp')
    if (/^(Play|Lead)/.test(advice)) expect(view.own.offer.wouldStrand, advice).toBeUndefined()
    met.add(String(pattern))
  }
  expect(met.size).toBe(14)
})

test('those who wait, are out, watch or look at a replay are told to do nothing', () => {
  for (const game of positions()) {
    const { seat } = game.turn
    for (const { isMine, mover, advice } of [
      promptFor(playerView(game, game.places[0] ?? (seat + 1) % game.seats.length), LIVE),
      promptFor(watcherView(game), LIVE),
      promptFor(playerView(game, seat), { ...LIVE, isPlayed: false }),
    ]) {
      expect([isMine, mover, /play|lead|flip|draw|pick|wild|\./i.test(advice)]).toEqual([false, seat, false])
    }
  }
})

const viewWhere = (rules, isWanted) =>
  playerView(positionWhere(rules, 3, (view, game) => inTurn(view) && isWanted(view, game)).game, 0)
const offering = (ranks, { own }) =>
  own.offer.zone === 'hand' && own.offer.play.map(rankOf).join('') === ranks

test.each([
  ['Play 9 or higher', 'classic', (view) => view.demand?.rank === '9' && offering('K', view)],
  [
    'Play an ace',
    'idiot',
    (view, game) => game.turn.drewChance && view.demand?.rank === 'A' && offering('A', view),
  ],
  ['Nothing fits: pick up', 'classic', (view) => view.demand?.rank === '9' && offering('', view)],
  ['Flip a face-down card', 'classic', (view) => view.demand?.rank === '9' && view.own.offer.flip],
  ['Play an ace', 'classic', (view) => view.demand?.rank === 'A' && offering('A', view)],
  ['Play a wild 2: it goes on anything', 'classic', (view) => view.demand && offering('2', view)],
])('the prompt says "%s" at %s', (advice, rules, isWanted) => {
  expect(promptFor(viewWhere(rules, isWanted), LIVE).advice).toBe(advice)
})

test('under any rules, a tip shows only while the move that it speaks of is on offer', () => {
  const met = new Set()
  for (const game of positions()) {
    for (const seat of game.seats.keys()) {
      const view = playerView(game, seat)
      const tips = tipsFor(view, ['aim'])
      if (tips.length === 0) continue
      const moves = [...offeredMoves(view), ...(view.own.offer.arrange ? [{ type: 'arrange' }] : [])]
      for (const tip of tips) {
        expect(moves.some(tip.isFollowedBy), tip.key).toBe(true)
        const words = tipInWords(tip, game.rules)
        if (words.includes('wild')) expect(isWild(game.rules, tip.rank), words).toBe(true)
        if (tip.rank && isWild(game.rules, tip.rank))
          expect(
            tips.some((other) => other.rank === tip.rank && tipInWords(other, game.rules).includes('wild')),
          ).toBe(true)
        if (words.startsWith('Nothing fits')) expect(view.own.offer.play).toEqual([])
        met.add(tip.key)
      }
    }
  }
  expect(met.size).toBe(28)
})

test('the tip on rearranging comes before its chance has gone', () => {
  const able = (view) => view.own.offer.arrange && view.own.offer.play.length > 0
  expect(tipsFor(viewWhere('idiot', able), ['play'])[0].key).toBe('rearrange')
  expect(tipsFor(viewWhere({ ...presetRules('idiot'), rearrangeTurns: 1 }, able), [])[0].key).toBe(
    'rearrange',
  )
})
