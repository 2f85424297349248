import { STALEMATE_MOVES } from '@core/rules/options'
import { type Action, countIn, DRAW, FLIP, isLaying, kindIn, PASS, PICK, PICK_UP, rankIn } from './action'
import { drawCard, endGame, fillEmptyHand, refill, settle, takePile } from './landing'
import { type Player, STILL_IN } from './player'
import { has, oneIn, only, type Worth } from './ranks'
import { NOBODY, type World } from './world'

/** Makes a legal move. Nothing is checked. */
export function perform(world: World, player: Player, action: Action): void {
  if (action === PASS) return
  const quickDraws = world.quickDraws > 0 && world.quickDrawer === player ? world.quickDraws : 0
  world.quickDraws = 0
  world.drewChance = false
  world.moves++
  world.movesWithoutProgress++

  if (isLaying(action)) lay(world, player, action, quickDraws)
  else doWithoutLaying(world, player, action)
  if (world.movesWithoutProgress >= STALEMATE_MOVES || (world.book.notLast !== 0 && isDeadlocked(world)))
    endGame(world)
}

/**
 * The innermost loop of every search. V8 inlines only so much into one function, so all that a usual play does is
 * written out here, and only what is rare is called. At this length it is never itself inlined, which would be slower.
 */
function lay(world: World, player: Player, action: Action, quickDraws: number): void {
  const { book, pile, deckSize } = world
  const { hand } = player
  const rank = rankIn(action)
  const count = countIn(action)
  if (has(book.notLast, rank) && count === player.cardCount) {
    // Nobody goes out on these, so they are shown and kept.
    player.shown |= only(rank)
    player.secrets = 0
    return pickUp(world, player)
  }

  if (count > hand.size) partWithFaceUp(world, player, rank, count)
  else {
    hand.remove(rank, count)
    player.secrets -= count * oneIn(~player.shown, rank)
    player.shown &= hand.ranks
  }
  const mayQuickDraw = (deckSize > 0 || quickDraws > 0) && book.quickDraw
  const kept = mayQuickDraw ? hand.count(rank) : 0
  pile.add(rank, count)
  world.mustLeadLowest = false
  world.lastToLand = player.seat

  let burned = false
  const isIn = player.faceDownCount > 0 || player.cardCount > 0
  if (isIn && !has(book.eventful, rank) && pile.run < book.runThatBurns) {
    if (deckSize > 0) refill(world, player)
    if (world.turn === player) world.turn = world.after(player)
  } else burned = settle(world, player, rank, count)

  if (mayQuickDraw && !burned && world.turn !== player && has(pile.fitting, rank)) {
    world.quickDraws = Math.max(0, quickDraws - count) + hand.count(rank) - kept
    world.quickDrawer = player
  }
  if (world.faceUpToHand && fillEmptyHand(world, player)) world.movesWithoutProgress = 0
}

function doWithoutLaying(world: World, player: Player, action: Action): void {
  switch (kindIn(action)) {
    case PICK_UP:
      if (countIn(action) > 0) takeFaceUp(world, player, rankIn(action))
      return pickUp(world, player)
    case FLIP:
      return flip(world, player, countIn(action))
    case DRAW:
      return takeChance(world, player)
    case PICK:
      return pick(world, world.player(countIn(action)))
  }
}

/** With them goes whatever is left of the hand. */
function partWithFaceUp(world: World, player: Player, rank: Worth, count: number): void {
  const { hand } = player
  player.faceUp.remove(rank, count - hand.size)
  if (!has(player.shown, rank)) player.secrets -= hand.size
  hand.clear()
  player.shown = 0
  world.movesWithoutProgress = 0
}

function flip(world: World, player: Player, index: number): void {
  const rank = player.takeFaceDown(index)
  turnUp(world, player, rank, !(has(world.book.notLast, rank) && player.cardCount === 0))
}

function takeChance(world: World, player: Player): void {
  if (world.book.options.chanceFlip) turnUp(world, player, world.deck[--world.deckSize] ?? 0, true)
  else if (has(world.pile.fitting, drawCard(world, player))) world.drewChance = true
  else pickUp(world, player)
}

/** A card that nobody had seen lands, or is picked up with the pile. */
function turnUp(world: World, player: Player, rank: Worth, mayLand: boolean): void {
  world.movesWithoutProgress = 0
  if (mayLand && has(world.pile.fitting, rank)) {
    world.pile.add(rank, 1)
    world.mustLeadLowest = false
    world.lastToLand = player.seat
    return void settle(world, player, rank, 1)
  }
  pickUp(world, player)
  player.hand.add(rank, 1)
  player.shown |= only(rank)
}

function pick(world: World, picked: Player): void {
  if (world.picking === 'give') takePile(world, picked)
  else world.turn = picked
  world.picking = null
}

function isDeadlocked({ book, pile, players }: World): boolean {
  if (pile.size > 0) return false
  for (const { hand, cardCount } of players)
    if (cardCount > 1 || (cardCount === 1 && !(hand.ranks & book.notLast))) return false
  return true
}

function takeFaceUp(world: World, player: Player, rank: Worth): void {
  player.faceUp.remove(rank, 1)
  player.hand.add(rank, 1)
  player.shown |= only(rank)
  world.movesWithoutProgress = 0
}

function pickUp(world: World, player: Player): void {
  world.turn = world.book.lastPlayerLeads ? lastPlayerOrNext(world, player) : world.after(player)
  takePile(world, player)
}

function lastPlayerOrNext(world: World, taker: Player): Player {
  const last = world.pile.size === 0 || world.lastToLand === NOBODY ? taker : world.player(world.lastToLand)
  return last !== taker && last.place === STILL_IN ? last : world.after(taker)
}
