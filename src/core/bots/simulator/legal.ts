import {
  type Action,
  countIn,
  DRAW,
  FLIP,
  isLaying,
  laying,
  PASS,
  PICK_UP,
  picking,
  pickingUpWith,
  rankIn,
} from './action'
import { NO_RANK } from './pile'
import { type Player, STILL_IN } from './player'
import { has, leastOf, only, type RankSet, ranksIn, withoutLeast, type Worth } from './ranks'
import type { World } from './world'

/** The ranks that the player in turn may play. */
export function playable({ book, pile, turn, mustLeadLowest, picking: due }: World): RankSet {
  if (due !== null) return 0
  if (mustLeadLowest && turn.hand.size > 0) return only(book.leadOf(turn.hand.ranks))
  return turn.inPlay.ranks & pile.fitting
}

/** How many cards of a rank that fits the player in turn can play at once. */
export function mostOf({ book, turn, deckSize }: World, rank: Worth): number {
  const copies = turn.inPlay.count(rank)
  if (!book.handIntoFaceUp || deckSize > 0 || turn.hand.ranks !== only(rank)) return copies
  return copies + turn.faceUp.count(rank)
}

export function mayPickUpByChoice({ book, pile, drewChance }: World): boolean {
  return pile.size > 0 && (book.freePickUp || drewChance)
}

export function mayDrawWhenStuck({ book, deckSize }: World): boolean {
  return deckSize > 0 && (book.options.chanceDraw || book.options.chanceFlip === true)
}

export function paysFaceUpPenalty({ book, turn }: World): boolean {
  return book.options.faceUpPenalty && turn.hand.size === 0
}

/** The most cards of a rank with which a player could cut in, or 0. */
export function cutInWith(
  { book, pile, turn, picking: isPicking }: World,
  player: Player,
  rank: Worth,
): number {
  if (!book.cutIn || rank === NO_RANK || player === turn || isPicking) return 0
  const copies = player.inPlay.count(rank)
  const most = copies > 0 && copies === player.cardCount && has(book.notLast, rank) ? copies - 1 : copies
  const run = pile.runWith(rank, 0)
  return run > 0 && run + most >= book.burnCount && has(pile.fitting, rank) ? most : 0
}

/** Whether the player in turn, who has a card that fits, may make this play or pick-up. */
export function mayChoose(world: World, action: Action): boolean {
  const rank = rankIn(action)
  if (isLaying(action)) return mostOf(world, rank) >= countIn(action) && has(playable(world), rank)
  const isHeld = world.turn.inPlay.count(rank) >= countIn(action)
  return mayPickUpByChoice(world) && (action === PICK_UP || (isHeld && paysFaceUpPenalty(world)))
}

/** Everything but arranging that a player may do. Face-down cards are all alike, so there is one flip. */
export function legalActions(world: World, player: Player): Action[] {
  if (world.phase !== 'play' || player.place !== STILL_IN) return []
  return player === world.turn ? actionsInTurn(world) : [...throwIns(world, player), PASS]
}

function actionsInTurn(world: World): Action[] {
  if (world.picking) return opponentsIn(world).map(({ seat }) => picking(seat))
  const { book, turn, pile, deckSize } = world
  const ranks = playable(world)
  const actions: Action[] = turn.inPlay.size === 0 ? [FLIP] : []
  for (let rest = ranks; rest; rest = withoutLeast(rest)) {
    const most = mostOf(world, leastOf(rest))
    for (let count = 1; count <= most; count++) actions.push(laying(leastOf(rest), count))
  }

  const isStuck = actions.length === 0
  const pays = paysFaceUpPenalty(world)
  if (isStuck && !pays) return mayDrawWhenStuck(world) ? [DRAW, PICK_UP] : [PICK_UP]
  const byChoice = !isStuck && mayPickUpByChoice(world)
  if (byChoice) actions.push(PICK_UP)
  if (pays && (isStuck || byChoice)) actions.push(...ranksIn(turn.inPlay.ranks).map(pickingUpWith))
  if (ranks && book.options.chanceFlip && deckSize > 0 && pile.size > 0) actions.push(DRAW)
  return actions
}

/** The others who are still in, in the order that they would play after the player in turn. */
export function opponentsIn(world: World): Player[] {
  const opponents: Player[] = []
  for (let next = world.after(world.turn); next !== world.turn; next = world.after(next)) opponents.push(next)
  return opponents
}

function throwIns(world: World, player: Player): Action[] {
  const { book, pile } = world
  const quickDraws = world.quickDrawer === player ? world.quickDraws : 0
  return [...new Set([pile.top, pile.counting])].flatMap((rank) => {
    const cutIns = upTo(cutInWith(world, player, rank)).filter(
      (count) => pile.runWith(rank, count) >= book.burnCount,
    )
    const counts = new Set([...upTo(rank === pile.top ? quickDraws : 0), ...cutIns])
    return [...counts].map((count) => laying(rank, count))
  })
}

function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1)
}
