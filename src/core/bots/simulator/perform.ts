import { STALEMATE_MOVES } from '@core/rules/options'
import { type Action, countIn, DRAW, FLIP, kindIn, PASS, PICK, PICK_UP, rankIn } from './action'
import { drawCard, endGame, fillEmptyHand, land, takePile } from './landing'
import { type Player, STILL_IN } from './player'
import { has, only, type Worth } from './ranks'
import { NOBODY, type World } from './world'

/** Makes a legal move. Nothing is checked and nothing is allocated. */
export function perform(world: World, player: Player, action: Action): void {
  if (action === PASS) return
  const quickDraws = world.quickDrawer === player ? world.quickDraws : 0
  world.quickDraws = 0
  world.drewChance = false
  world.moves++
  world.movesWithoutProgress++

  switch (kindIn(action)) {
    case PICK_UP:
      if (countIn(action) > 0) takeFaceUp(world, player, rankIn(action))
      pickUp(world, player)
      break
    case FLIP:
      flip(world, player, countIn(action))
      break
    case DRAW:
      takeChance(world, player)
      break
    case PICK:
      pick(world, world.player(countIn(action)))
      break
    default:
      lay(world, player, rankIn(action), countIn(action), quickDraws)
  }
  if (world.movesWithoutProgress >= STALEMATE_MOVES || (world.book.notLast !== 0 && isDeadlocked(world)))
    endGame(world)
}

function lay(world: World, player: Player, rank: Worth, count: number, quickDraws: number): void {
  const { hand, faceUp } = player
  if (has(world.book.notLast, rank) && count === player.cardCount) return strand(world, player, rank)
  const fromHand = Math.min(count, hand.size)
  if (fromHand > 0) {
    hand.remove(rank, fromHand)
    if (!has(player.shown, rank)) player.secrets -= fromHand
    player.shown &= hand.ranks
  }
  if (fromHand < count) {
    faceUp.remove(rank, count - fromHand)
    world.movesWithoutProgress = 0
  }

  const kept = hand.count(rank)
  const burned = land(world, player, rank, count)
  if (world.book.options.quickDraw && world.turn !== player && !burned && has(world.pile.fitting, rank)) {
    world.quickDraws = Math.max(0, quickDraws - count) + hand.count(rank) - kept
    world.quickDrawer = player
  }
  if (world.faceUpToHand && fillEmptyHand(world, player)) world.movesWithoutProgress = 0
}

function strand(world: World, player: Player, rank: Worth): void {
  player.shown |= only(rank)
  player.secrets = 0
  pickUp(world, player)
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
  if (mayLand && has(world.pile.fitting, rank)) return void land(world, player, rank, 1)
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
