import { knownRanksOf } from '../policy/move-scores'
import { NO_RANK } from '../simulator/pile'
import { type Player, STILL_IN } from '../simulator/player'
import { RankCounts } from '../simulator/rank-counts'
import { ANY_RANK, has, leastOf, only, type RankSet, sizeOf, withoutLeast } from '../simulator/ranks'
import type { Rulebook } from '../simulator/rulebook'
import type { World } from '../simulator/world'
import { type Slots, slotsFor } from './rank-slots'

/** A duel uses the first groups of features, and a larger table needs the rest too. */
export const GROUPS = { duel: 37, multiplayer: 44 }

/** With more cards than this unseen, each of them matters far less, so they have features of their own. */
const FEW_UNSEEN = 18

/** Encodes a world as features that one player could know. Any change here needs new weights. */
export class FeatureEncoder {
  readonly features = new Uint16Array(GROUPS.multiplayer)
  private readonly unseen = new RankCounts()
  private readonly slots: Slots
  private next = 0
  /** The groups before this one are the same for every move that a player weighs. */
  private firstOfMove = 0

  constructor(book: Rulebook) {
    this.slots = slotsFor(book)
    this.features.set(this.slots.traits)
  }

  /** Counts the cards that a player cannot place. It holds for all of the moves that they then weigh. */
  countCards(world: World, viewer: Player): void {
    const { unseen } = this
    unseen.clear()
    for (let index = 0; index < world.deckSize; index++) unseen.add(world.deck[index] ?? 0, 1)
    for (const player of world.players) {
      for (let index = 0; index < player.faceDownCount; index++) unseen.add(player.faceDownAt(index), 1)
      if (player === viewer) continue
      for (let rest = player.hand.ranks & ~player.shown; rest; rest = withoutLeast(rest))
        unseen.add(leastOf(rest), player.hand.count(leastOf(rest)))
    }
    this.next = this.slots.traits.length
    this.putCards(unseen, unseen.size <= FEW_UNSEEN ? ANY_RANK : 0, 3)
    this.putCards(unseen, unseen.size <= FEW_UNSEEN ? 0 : ANY_RANK, 3)
    this.firstOfMove = this.next
  }

  describe(world: World, viewer: Player): void {
    const next = world.after(viewer)
    const toDraw = Math.min(world.deckSize, Math.max(0, world.book.handSize - viewer.hand.size))
    this.next = this.firstOfMove
    this.putPlayer(viewer, ANY_RANK, 4, toDraw)
    this.put(this.slots.ofRanks(viewer.shown))
    this.putPlayer(next, next.shown, 3, secretsOf(next))
    this.putCentre(world, world.deckSize - toDraw)
    this.putTurn(world, viewer, next)
    this.putAnswers(world, viewer, next)
    if (world.playersIn > 2) this.putOthers(world, viewer, next)
  }

  private putPlayer(player: Player, known: RankSet, depth: number, unknown: number): void {
    const { hand, faceUp } = player
    this.putCards(hand, known, depth)
    this.putCards(faceUp, ANY_RANK, 3)
    this.put(roughly(hand.size))
    this.put(upTo(sizeOf(hand.ranks & known), 12) | (upTo(unknown, 4) << 12))
    this.put(
      upTo(player.faceDownCount, 4) | (upTo(sizeOf(faceUp.ranks), 4) << 4) | (upTo(faceUp.size, 8) << 8),
    )
  }

  private putCentre({ pile }: World, deckSize: number): void {
    this.putCards(pile.cards, ANY_RANK, 2)
    this.put(pile.counting === NO_RANK ? 0 : this.slots.ofRanks(only(pile.counting)))
    this.put(roughly(pile.size))
    this.put(upTo(deckSize, 8) | (upTo((deckSize - 6) >> 2, 8) << 8))
  }

  private putTurn(world: World, viewer: Player, next: Player): void {
    const { pile, turn, book } = world
    const known = knownRanksOf(next)
    const nextMakesFour =
      pile.size > 0 && has(known, pile.top) && pile.run + next.inPlay.count(pile.top) >= book.runThatBurns
    const whose = world.phase === 'setup' ? 0 : turn === viewer ? 1 : turn === next ? 2 : 3
    this.put(
      (1 << whose) |
        (upTo(pile.run + 3 - book.burnCount, 2) << 4) |
        (upTo(world.movesWithoutProgress >> 3, 3) << 6) |
        (Number(nextMakesFour) << 9) |
        (Number(next.playsLikeNormal) << 10) |
        (Number(world.drewChance) << 11) |
        (Number(world.picking === 'give') << 12) |
        (Number(pile.counting !== NO_RANK && has(this.slots.lowering, pile.counting)) << 13) |
        (Number((viewer.hand.ranks & book.notLast) !== 0) << 14) |
        (Number((viewer.inPlay.ranks & book.turning & book.plain) !== 0) << 15),
    )
  }

  /** What the player in turn is known to have for the pile, and how likely they are to be stuck. */
  private putAnswers(world: World, viewer: Player, next: Player): void {
    const { pile, book } = world
    const mover = world.phase === 'setup' ? next : world.turn
    const answers = (mover === viewer ? viewer.inPlay.ranks : knownRanksOf(mover)) & pile.fitting
    this.put(this.slots.ofRanks(answers & -answers))

    const tries = mover.inPlay.size === 0 ? 1 : mover === viewer ? 0 : secretsOf(mover)
    const stuck = answers ? 0 : this.chanceOfMissing(pile.fitting, tries)
    const own = viewer.inPlay.ranks
    const comebacks = answers && mover !== viewer ? own & book.answersTo(leastOf(answers)) : own
    this.put(
      upTo((stuck * 10 + 0.5) | 0, 10) |
        (upTo(sizeOf(answers), 3) << 10) |
        (upTo(sizeOf(comebacks), 2) << 13) |
        (Number((comebacks & book.plain) !== 0) << 15),
    )
  }

  /** The one who plays onto the viewer, the one after the next, and how near each is to going out. */
  private putOthers(world: World, viewer: Player, next: Player): void {
    const second = world.after(next)
    let [last, nearest] = [second, Infinity]
    for (let player = second; player !== viewer; player = world.after(player)) {
      last = player
      nearest = Math.min(nearest, turnsNeeded(player))
    }
    const isOut = world.players.some(({ place }) => place !== STILL_IN)
    this.put(
      upTo(world.playersIn - 3, 7) |
        (upTo(last.hand.size, 4) << 7) |
        (upTo(last.faceDownCount, 3) << 11) |
        (Number(last.playsLikeNormal) << 14) |
        (Number(isOut) << 15),
    )
    this.put(upTo(nearest, 16))
    this.put(upTo(turnsNeeded(second), 16))
    this.put(upTo(turnsNeeded(last), 16))
    this.put(this.slots.ofRanks(knownRanksOf(second)))
    this.put(this.slots.ofRanks(knownRanksOf(last)))
    this.put(this.slots.ofRanks(last.faceUp.ranks))
  }

  private chanceOfMissing(fitting: RankSet, tries: number): number {
    const share = this.unseen.countOf(~fitting) / Math.max(1, this.unseen.size)
    let chance = 1
    for (let left = tries; left > 0; left--) chance *= share
    return chance
  }

  private put(group: number): void {
    this.features[this.next++] = group
  }

  private putCards(cards: RankCounts, ranks: RankSet, depth: number): void {
    this.slots.spread(cards, ranks, this.features, this.next, depth)
    this.next += depth
  }
}

/** A count as that many bits, so that near counts share most of what is learned. */
function upTo(count: number, most: number): number {
  return count > 0 ? (count < most ? 1 << count : 1 << most) - 1 : 0
}

function roughly(count: number): number {
  return upTo(count > 8 ? 4 + (count >> 1) : count, 16)
}

function secretsOf({ hand, shown }: Player): number {
  return hand.countOf(~shown)
}

function turnsNeeded(player: Player): number {
  return sizeOf(player.shown) + secretsOf(player) + sizeOf(player.faceUp.ranks) + player.faceDownCount
}
