import { type Player, STILL_IN } from './player'
import { has, type Worth } from './ranks'
import type { World } from './world'

/** Settles all that follows from cards put on the pile, in the same order as the engine. Tells whether they burned. */
export function settle(world: World, player: Player, rank: Worth, count: number): boolean {
  const { book } = world
  const burned = burnIfDue(world, rank)
  const isTurning = !burned && world.turn === player && has(book.turning, rank)
  refill(world, player)
  const isOut = player.cardCount === 0
  if (isTurning && has(book.giving, rank)) give(world, player, isOut)
  if (isOut) goOut(world, player)
  if (isOut && world.phase === 'over') return burned

  if (burned) world.turn = isOut || book.options.burnPasses ? world.after(player) : player
  else if (isTurning) turnPlay(world, player, rank, count)
  else if (world.turn === player) world.turn = world.after(player)
  return burned
}

function give(world: World, player: Player, isOut: boolean): void {
  world.pile.removeRun()
  world.movesWithoutProgress = 0
  if (!isOut && world.playersIn > 2 && world.pile.size > 0) world.picking = 'give'
  else takePile(world, world.after(player))
}

function turnPlay(world: World, player: Player, rank: Worth, count: number): void {
  const { book } = world
  const isIn = player.place === STILL_IN
  if (has(book.reversing, rank) && !(book.options.reverseEach && count % 2 === 0))
    world.direction = world.direction === 1 ? -1 : 1
  if (isIn && has(book.playingAgain | book.giving, rank)) return
  if (isIn && has(book.targeting, rank) && world.playersIn > 2) world.picking = 'target'
  else world.turn = has(book.skipping, rank) ? afterSkips(world, player, count) : world.after(player)
}

export function takePile({ pile }: World, player: Player): void {
  player.hand.addAll(pile.cards)
  player.shown |= pile.ranks
  pile.clear()
}

/** For rules by which face-up cards come into an empty hand. Tells whether any did. */
export function fillEmptyHand({ deckSize }: World, player: Player): boolean {
  const { hand, faceUp } = player
  if (deckSize > 0 || hand.size > 0 || faceUp.size === 0) return false
  hand.copy(faceUp)
  faceUp.clear()
  player.shown = hand.ranks
  player.secrets = 0
  return true
}

export function drawCard(world: World, player: Player): Worth {
  const rank = world.deck[--world.deckSize] ?? 0
  player.hand.add(rank, 1)
  player.secrets++
  world.movesWithoutProgress = 0
  return rank
}

export function refill(world: World, player: Player): void {
  while (world.deckSize > 0 && player.hand.size < world.book.handSize) drawCard(world, player)
}

/** Ranks those still in by fewest cards, ties counting from the dealer. */
export function endGame(world: World): void {
  world.phase = 'over'
  while (world.playersIn > 0) {
    let next: Player | null = null
    for (const player of world.fromDealer) {
      if (player.place === STILL_IN && (!next || player.cardCount < next.cardCount)) next = player
    }
    if (next) next.place = world.playersOut++
  }
}

function burnIfDue(world: World, rank: Worth): boolean {
  const { book, pile } = world
  if (has(book.burning, rank)) pile.clear()
  else if (pile.run < book.runThatBurns) return false
  else if (book.options.fourOfAKind === 'burnFour') pile.removeRun()
  else pile.clear()
  world.movesWithoutProgress = 0
  return true
}

function goOut(world: World, player: Player): void {
  player.place = world.playersOut++
  world.movesWithoutProgress = 0
  if (world.book.options.ending === 'firstOut' || world.playersIn === 1) endGame(world)
}

function afterSkips(world: World, player: Player, skips: number): Player {
  const others = world.playersIn - (player.place === STILL_IN ? 1 : 0)
  let next = world.after(player)
  for (let left = Math.min(skips, others); left > 0; left--) next = world.after(next)
  return next
}
