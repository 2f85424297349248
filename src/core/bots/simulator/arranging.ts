import { must } from '@core/base/result'
import { optionOf } from '@core/rules/options'
import type { Layout } from './action'
import { drawCard, fillEmptyHand, refill } from './landing'
import type { Player } from './player'
import { has, leastOf, only } from './ranks'
import type { World } from './world'

/** Lays out a player's face-up cards, at set-up or later. */
export function arrange(world: World, player: Player, layout: Layout): void {
  const { hand, faceUp } = player
  while (faceUp.size > 0) {
    const rank = leastOf(faceUp.ranks)
    faceUp.remove(rank, 1)
    hand.add(rank, 1)
    player.shown |= only(rank)
  }
  for (const rank of layout) {
    hand.remove(rank, 1)
    faceUp.add(rank, 1)
  }
  player.shown &= hand.ranks
  player.secrets = Math.min(player.secrets, hand.size)
  player.arranged = true
  world.quickDraws = 0

  if (world.phase === 'play') {
    // Cards drawn by arranging are not progress.
    const { movesWithoutProgress } = world
    refill(world, player)
    world.movesWithoutProgress = movesWithoutProgress
  } else if (world.players.every(({ arranged }) => arranged)) {
    start(world)
  }
  if (world.faceUpToHand) for (const each of world.players) fillEmptyHand(world, each)
}

function start(world: World): void {
  const { book, fromDealer } = world
  const { handSize } = book.options
  for (let round = 0; round < handSize; round++) {
    for (const player of fromDealer) {
      if (world.deckSize > 0 && player.hand.size < handSize) drawCard(world, player)
    }
  }
  if (book.options.startCard) turnUpStartCard(world)
  world.turn = world.dealtStarter === null ? starterIn(world) : world.player(world.dealtStarter)
  world.phase = 'play'
}

function turnUpStartCard(world: World): void {
  const deck = world.deck.slice(0, world.deckSize)
  const index = deck.findLastIndex((rank) => has(world.book.plain, rank))
  if (index < 0) return
  world.pile.add(must(deck[index]), 1)
  world.deck = [...deck.slice(index + 1), ...deck.slice(0, index)]
  world.deckSize--
}

/** Notes who is to start, under rules by which arranging must not change that. */
export function noteDealtStarter(world: World): void {
  if (world.phase === 'setup' && world.book.options.starter === 'lowestDealt')
    world.dealtStarter = starterIn(world).seat
}

function starterIn({ book, fromDealer }: World): Player {
  const starter = optionOf(book.options, 'starter')
  if (starter === 'leftOfDealer') return must(fromDealer[1])
  const lowest = fromDealer.map(({ hand, faceUp }) => {
    if (starter === 'lowestDealt')
      return Math.min(book.leadOrderOf(faceUp.ranks), book.leadOrderOf(hand.ranks) + 0.5)
    return book.leadOrderOf(starter === 'lowestFaceUp' ? faceUp.ranks : hand.ranks)
  })
  return must(fromDealer[lowest.indexOf(Math.min(...lowest))])
}
