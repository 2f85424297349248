import { FOUR_OF_A_KIND } from '../../engine/pile'
import { type Action, laying, PICK_UP } from '../simulator/action'
import { mayPickUpByChoice, playable } from '../simulator/legal'
import type { Player } from '../simulator/player'
import { has, leastOf, only, type RankSet, sizeOf, withoutLeast, type Worth } from '../simulator/ranks'
import type { Rulebook } from '../simulator/rulebook'
import type { World } from '../simulator/world'
import { byHabit } from './habit'
import { type Taste, tasteFor } from './tastes'

/** After this many moves without progress, tactics are going round in circles and habit takes over. */
const PATIENCE = 24

/** The move that rules of thumb like best. They use only what the player in turn could know. */
export function byTactics(world: World): Action {
  const ranks = playable(world)
  if (!ranks || world.movesWithoutProgress > PATIENCE) return byHabit(world)

  const { inPlay } = world.turn
  const mayPickUp = mayPickUpByChoice(world)
  if (!mayPickUp && !withoutLeast(ranks) && inPlay.count(leastOf(ranks)) === 1)
    return laying(leastOf(ranks), 1)

  const next = world.after(world.turn)
  const taste = tasteFor(world, next)
  let best = PICK_UP
  let bestAppeal = mayPickUp ? appealOfPickUp(world, taste) : -Infinity
  for (let rest = ranks; rest; rest = withoutLeast(rest)) {
    const rank = leastOf(rest)
    for (let count = inPlay.count(rank); count > 0; count = count > 1 ? 1 : 0) {
      const appeal = appealOfPlay(world, taste, next, rank, count)
      if (appeal > bestAppeal) {
        best = laying(rank, count)
        bestAppeal = appeal
      }
    }
  }
  return best
}

export function appealOfPickUp({ book, pile, turn }: World, taste: Taste): number {
  const newRanks = pile.ranks & ~turn.hand.ranks
  return (
    taste.pickUp +
    taste.pickUpPrecious * pile.precious +
    taste.pickUpWild * sizeOf(pile.ranks & book.wild) +
    taste.pickUpJunk * sizeOf(newRanks & book.junk) +
    taste.pickUpNewRank * sizeOf(newRanks & ~book.precious)
  )
}

export function appealOfPlay(world: World, taste: Taste, next: Player, rank: Worth, count: number): number {
  const { book, pile } = world
  const { inPlay } = world.turn
  const splits = count < inPlay.count(rank)
  const kept = splits ? inPlay.ranks : inPlay.ranks & ~only(rank)
  const run = pile.runWith(rank, count)
  const makesFour = run >= FOUR_OF_A_KIND && book.options.fourOfAKind !== 'off'

  let appeal = splits ? taste.split : 0
  if (has(book.plain, rank)) {
    appeal += taste.height * rank + taste.shelter * sizeOf(kept & (only(rank) - 1) & pile.fitting)
    if (count > 1) appeal += (taste.copy + taste.copyHeight * rank) * (count - 1)
    if (has(book.precious, rank)) appeal += taste.precious * count
    if (!(kept & (only(rank) - 1))) appeal += taste.worst
  } else {
    appeal += (has(book.burning, rank) ? taste.burnCard : taste.wildCard) + taste.wildCopy * (count - 1)
  }
  if (!(kept & ~book.precious)) appeal += kept ? taste.keepsOnlyPrecious : taste.lastCards
  if (kept && !(kept & book.precious)) appeal += taste.keepsNoPrecious

  const burns = makesFour || has(book.burning, rank)
  if (burns) appeal += taste.burnJunk * sizeOf(pile.ranks & book.junk) + taste.burnPrecious * pile.precious
  if (makesFour) appeal += taste.four
  if (burns || has(book.playingAgain, rank))
    return appeal + taste.again + (withoutLeast(kept) ? 0 : taste.againToFinish)

  const answers = pile.fittingAfter(rank)
  const onTable = next.hand.size === 0
  const seen = onTable ? next.faceUp.ranks : next.shown
  const burden = sizeOf((pile.ranks | only(rank)) & ~book.precious & ~seen)
  if (!(seen & answers)) {
    const secrets = onTable ? Number(!seen) : next.secrets
    const gift = pile.precious + (has(book.precious, rank) ? count : 0)
    const block = taste.block + taste.blockBurden * burden + taste.blockGift * gift
    return appeal + block * chanceOfNone(book, answers, secrets)
  }

  const reply = leastOf(seen & answers)
  appeal += has(book.plain, reply) ? taste.replyHeight * reply : taste.replyWild
  if (has(seen, rank) && run + next.inPlay.count(rank) >= FOUR_OF_A_KIND) appeal += taste.replyFour
  if (reply === leastOf(seen)) appeal += withoutLeast(seen) ? taste.replyWorst : taste.replyLast
  if (kept && !(kept & book.answersTo(reply))) appeal += taste.trapped
  return appeal
}

function chanceOfNone(book: Rulebook, ranks: RankSet, cards: number): number {
  const miss = sizeOf(book.inDeck & ~ranks) / sizeOf(book.inDeck)
  let chance = 1
  for (let left = cards; left > 0; left--) chance *= miss
  return chance
}
