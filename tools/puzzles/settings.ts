import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import { fits, runLength } from '@core/engine/pile'
import { cardsIn, type PuzzleSeat, type PuzzleSetting, rulesOf, straysOf } from '@core/puzzles/puzzle'
import { type Card, ofRank, rankOf } from '@core/rules/cards'
import type { ShippedId } from '@core/rules/gallery'
import { burnCountOf, type Options } from '@core/rules/options'
import { traitsOf } from '@core/rules/powers'

/** No more than a phone shows at a glance. */
const MOST = { hand: 6, pile: 3 }

const oneOf = <Item>(items: readonly Item[], random: Random): Item => must(items[random(items.length)])

/** Whether play could have left this pile for the player. */
function isPlausiblePile(rules: Options, pile: Card[]): boolean {
  return pile.every((card, index) => {
    const { pile: clears, turn } = traitsOf(rules, rankOf(card))
    const keepsTurn = index === pile.length - 1 && (turn === 'again' || turn === 'skip')
    const run = runLength(rules, pile.slice(0, index + 1), rankOf(card))
    return fits(rules, pile.slice(0, index), card) && !clears && !keepsTurn && run < burnCountOf(rules)
  })
}

function isPlausibleSeat({ hand, faceUp, faceDown }: PuzzleSeat, mostFaceDown: number): boolean {
  const isSmall = hand.length <= MOST.hand && faceDown.length <= mostFaceDown
  return isSmall && faceUp.length <= faceDown.length && hand.length + faceDown.length > 0
}

function isPlausible(setting: PuzzleSetting): boolean {
  const { pile, player, rival } = setting
  // With two blind cards, the line would depend on which of them the player chose.
  const seatsAre = isPlausibleSeat(player, 1) && isPlausibleSeat(rival, 2)
  return seatsAre && pile.length <= MOST.pile && isPlausiblePile(rulesOf(setting), pile)
}

/** Often of a rank that is there already, since sets and matching cards are what puzzles are made of. */
function spareCard(setting: PuzzleSetting, random: Random): Card {
  const used = cardsIn(setting)
  const spare = straysOf(setting)
  const alike = used.length > 0 && random(3) === 0 ? ofRank(spare, rankOf(oneOf(used, random))) : []
  return oneOf(alike.length > 0 ? alike : spare, random)
}

/** A card more, a card fewer or another card, somewhere. */
function change(setting: PuzzleSetting, random: Random): void {
  const { pile, player, rival } = setting
  const cards = oneOf(
    [pile, player.hand, player.hand, rival.hand, rival.hand, ...tableCards(setting)],
    random,
  )
  const kind = oneOf(['add', 'add', 'swap', 'swap', 'remove'], random)
  const added = kind === 'remove' ? [] : [spareCard(setting, random)]
  if (kind === 'add') cards.splice(random(cards.length + 1), 0, ...added)
  else if (cards.length > 0) cards.splice(random(cards.length), 1, ...added)
}

/** A seat that began with none is given none, or nearly every puzzle would come to turn on them. */
function tableCards({ player, rival }: PuzzleSetting): Card[][] {
  return [player, rival].flatMap(({ faceUp, faceDown }) => (faceDown.length > 0 ? [faceUp, faceDown] : []))
}

export function varied(setting: PuzzleSetting, random: Random): PuzzleSetting {
  const changed = structuredClone(setting)
  for (let left = 1 + random(3); left > 0; left--) change(changed, random)
  return isPlausible(changed) ? changed : varied(setting, random)
}

export function randomSetting(
  rules: ShippedId,
  blind: 'player' | 'rival' | null,
  random: Random,
): PuzzleSetting {
  const seat = (): PuzzleSeat => ({ hand: [], faceUp: [], faceDown: [] })
  const setting: PuzzleSetting = { rules, pile: [], player: seat(), rival: seat() }
  const deal = (cards: Card[], count: number): void => {
    while (cards.length < count) cards.push(spareCard(setting, random))
  }
  deal(setting.pile, random(3))
  deal(setting.player.hand, 2 + random(3))
  deal(setting.rival.hand, 1 + random(3))
  if (blind) {
    deal(setting[blind].faceDown, 1)
    deal(setting[blind].faceUp, random(2))
  }
  return isPlausible(setting) ? setting : randomSetting(rules, blind, random)
}
