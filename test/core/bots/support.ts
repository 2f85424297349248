import { STILL_IN } from '@core/bots/simulator/player'
import { rulebookFor } from '@core/bots/simulator/rulebook'
import { NOBODY } from '@core/bots/simulator/world'
import { randomGame, randomTable, seededRandom } from '../../support/games'

/** Every `stride`th unfinished position of one random game for each seed. */
export function* randomPositions(seeds, stride) {
  for (let seed = 1; seed <= seeds; seed++) {
    const random = seededRandom(seed)
    const { rules, players } = randomTable(random)
    for (const match of randomGame(rules, players, random)) {
      const { phase, step } = match.game
      if (phase !== 'over' && step < 250 && (step + seed) % stride === 0) yield match
    }
  }
}

/** The seat that a game is waiting for. */
export const seatDue = (game) => game.turn?.seat ?? game.seats.findIndex((seat) => !seat.arranged)

/** A game and a world, each described in the same terms. */
export function stateOfGame(game) {
  const book = rulebookFor(game.rules)
  const ranks = (cards) => cards.map((card) => book.worthOf(card))
  const sorted = (cards) => ranks(cards).sort((a, b) => a - b)
  return {
    phase: game.phase,
    turn: game.turn && {
      seat: game.turn.seat,
      drewChance: game.turn.drewChance,
      picking: game.turn.picking ?? null,
    },
    direction: game.direction,
    lastToLand: game.lastToLand ?? NOBODY,
    deck: ranks(game.deck),
    pile: ranks(game.pile),
    places: game.places,
    movesWithoutProgress: game.movesWithoutProgress,
    seats: game.seats.map(({ hand, faceUp, faceDown }) => ({
      hand: sorted(hand),
      faceUp: sorted(faceUp),
      faceDown: ranks(faceDown),
    })),
  }
}

export function stateOfWorld(world) {
  const times = (count, item) => Array.from({ length: count }, (_, index) => item(index))
  const out = world.players.filter(({ place }) => place !== STILL_IN)
  return {
    phase: world.phase,
    turn:
      world.phase === 'play'
        ? { seat: world.turn.seat, drewChance: world.drewChance, picking: world.picking }
        : null,
    direction: world.direction,
    lastToLand: world.lastToLand,
    deck: world.deck.slice(0, world.deckSize).reverse(),
    pile: world.pile.list(),
    places: out.sort((a, b) => a.place - b.place).map(({ seat }) => seat),
    movesWithoutProgress: world.movesWithoutProgress,
    seats: world.clone().players.map((player) => ({
      hand: player.hand.list(),
      faceUp: player.faceUp.list(),
      faceDown: times(player.faceDownCount, () => player.takeFaceDown(0)),
    })),
  }
}
