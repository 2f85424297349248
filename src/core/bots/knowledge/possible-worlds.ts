import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { PlayerView } from '@core/engine/shared/view'
import type { Card } from '@core/rules/cards'
import { fullDeck } from '@core/rules/options'
import type { Sight } from '../bot'
import { noteDealtStarter } from '../simulator/arranging'
import { type Player, STILL_IN } from '../simulator/player'
import { RankCounts } from '../simulator/rank-counts'
import { ANY_RANK, has, type RankSet, type Worth } from '../simulator/ranks'
import { type Rulebook, rulebookFor } from '../simulator/rulebook'
import { NOBODY, World } from '../simulator/world'
import { Memory } from './memory'
import type { PlayerModel } from './player-model'
import type { RankWeights } from './weighted-hand'

const ODDS = 1 << 16
const NOISE_SEEDS = 2 ** 31 - 1

/**
 * All the ways that the cards could lie, given one seat's sight. Sampling one is called determinization, and is a
 * bot's only source of worlds.
 */
export class PossibleWorlds {
  readonly book: Rulebook
  readonly view: PlayerView
  private readonly memory: Memory
  /** The table with only the cards that this seat can place. */
  private readonly known: World
  private readonly sampled: World
  /** The other cards. A sample moves the ones that it deals to the end, which leaves its deck in front. */
  private readonly unseen: Worth[]
  /** The bottom of the deck, where everyone saw cards go under it. The lowest comes first. */
  private readonly underDeck: Worth[]
  private readonly infers: boolean
  private undealt = 0

  /**
   * Unless it `infers`, a hidden card could be any that has not been seen. If it `weighs`, every opponent's moves say
   * something about their hand, and not only the moves of those who play like Normal.
   */
  constructor(sight: Sight, { infers = true, weighs = false } = {}) {
    this.infers = infers
    this.view = sight.view
    this.book = rulebookFor(sight.view.rules)
    this.memory = new Memory(this.book, sight, { weighs })
    this.known = knownWorld(this.book, sight.view, this.memory)
    this.sampled = this.known.clone()
    const { pile, underDeck = [] } = sight.view
    this.underDeck = underDeck.map((card) => this.book.worthOf(card)).reverse()
    this.unseen = unseenCards(this.known, [...this.memory.burned, ...pile, ...underDeck])
  }

  /** The cards that were seen to go into a player's hand, and are still there. */
  shownBy(seat: number): Worth[] {
    return this.memory.model(seat).shown.map((card) => this.book.worthOf(card))
  }

  /** A world that this seat could not tell from the real one. It lasts until the next sample. */
  sample(random: Random): World {
    const world = this.sampled.copy(this.known)
    this.undealt = this.unseen.length
    this.shuffle(random)

    for (const player of world.players) {
      if (player.seat !== this.view.own.seat) this.dealHand(player, this.memory.model(player.seat), random)
    }

    // Looking for cards that suit a hand has disturbed the order of the rest.
    this.shuffle(random)
    for (const player of world.players) {
      const { faceDown } = must(this.view.seats[player.seat])
      while (player.faceDownCount < faceDown) player.addFaceDown(this.deal(ANY_RANK))
    }
    world.deck = this.underDeck.length > 0 ? [...this.underDeck, ...this.unseen] : this.unseen
    // A guess, once someone has arranged: it goes by the cards as they lie.
    noteDealtStarter(world)
    return world
  }

  /** Settles how an opponent plays, and deals the hidden part of their hand to suit. */
  private dealHand(player: Player, model: PlayerModel, random: Random): void {
    player.playsLikeNormal =
      random(ODDS) < (model.weighted ? model.cautiousNormalChance : model.normalChance) * ODDS
    if (model.weighted && !player.playsLikeNormal) {
      player.noiseSeed = 1 + random(NOISE_SEEDS)
      for (const weights of model.weighted.cards) player.hand.add(this.dealByWeight(weights, random), 1)
    } else {
      const hidden = player.playsLikeNormal ? model.likely : model.certain
      for (const possible of hidden.cards) player.hand.add(this.deal(this.infers ? possible : ANY_RANK), 1)
    }
  }

  private dealByWeight(weights: RankWeights, random: Random): Worth {
    const weightAt = (index: number): number => weights[this.unseen[index] ?? 0] ?? 0
    let total = 0
    for (let index = 0; index < this.undealt; index++) total += weightAt(index)

    const last = --this.undealt
    let index = last
    let left = (total * (random(ODDS) + 0.5)) / ODDS
    while (index > 0 && (left -= weightAt(index)) > 0) index--
    this.swap(index, last)
    return must(this.unseen[last])
  }

  /** The last undealt card of one of these ranks, or the very last if guesswork has left none. */
  private deal(possible: RankSet): Worth {
    const last = --this.undealt
    let index = last
    while (index >= 0 && !has(possible, must(this.unseen[index]))) index--
    if (index >= 0) this.swap(index, last)
    return must(this.unseen[last])
  }

  private shuffle(random: Random): void {
    for (let index = this.undealt - 1; index > 0; index--) this.swap(index, random(index + 1))
  }

  private swap(a: number, b: number): void {
    const { unseen } = this
    const card = unseen[a] as Worth
    unseen[a] = unseen[b] as Worth
    unseen[b] = card
  }
}

function knownWorld(book: Rulebook, view: PlayerView, memory: Memory): World {
  const world = new World(book, view.seats.length, view.dealer)
  for (const player of world.players) {
    const { hand, faceUp, arranged } = must(view.seats[player.seat])
    const { shown, hasDeviated } = memory.model(player.seat)
    const inHand = player.seat === view.own.seat ? view.own.hand : shown
    for (const card of inHand) player.hand.add(book.worthOf(card), 1)
    for (const card of faceUp) player.faceUp.add(book.worthOf(card), 1)
    player.shown = book.ranksOf(shown)
    player.secrets = hand - shown.length
    player.hasDeviated = hasDeviated
    player.arranged = arranged
    player.place = view.places.includes(player.seat) ? view.places.indexOf(player.seat) : STILL_IN
  }
  for (const card of view.pile) world.pile.add(book.worthOf(card), 1)
  world.deckSize = view.deck
  world.phase = view.phase
  world.turn = world.player(view.turn ?? view.dealer)
  world.direction = view.direction
  world.playersOut = view.places.length
  world.mustLeadLowest = !memory.opened && book.options.openingLead === 'lowest'
  world.picking = view.picking ?? null
  world.lastToLand = memory.lastToLand ?? NOBODY
  world.drewChance = memory.drewChance
  world.quickDraws = view.own.offer.quickDraw.length
  world.quickDrawer = world.player(view.own.seat)
  world.movesWithoutProgress = memory.movesWithoutProgress
  return world
}

function unseenCards({ book, players }: World, laidDown: Card[]): Worth[] {
  const unseen = new RankCounts()
  for (const card of fullDeck(book.options)) unseen.add(book.worthOf(card), 1)
  for (const card of laidDown) unseen.remove(book.worthOf(card), 1)
  for (const { hand, faceUp } of players) {
    for (const rank of [...hand.list(), ...faceUp.list()]) unseen.remove(rank, 1)
  }
  return unseen.list()
}
