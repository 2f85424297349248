import { must } from '@core/base/result'
import { normal } from '@core/bots/normal'
import { apply } from '@core/engine/apply'
import { cardsInPlay, type Game, seatOf, zoneOf } from '@core/engine/game'
import { fits } from '@core/engine/pile'
import type { Move } from '@core/engine/shared/moves'
import { playerView } from '@core/engine/view'
import { heightOf, ofRank, rankOf, setsOf } from '@core/rules/cards'
import { isWild } from '@core/rules/powers'
import { luckyCards, stackedFor, unseenCards } from './deck-stacking'
import { type Learned, lineFor } from './line'
import { complexityOf, PUPIL, TUTOR } from './setup'

/** The most that the pupil is made to pick up. */
const SMALL_PILE = 6

const POINTS = {
  winning: -1000,
  firstPickUp: 100,
  settingBack: -100,
  newPower: 20,
  movingAgain: -30,
  oddCard: -6,
  shuttingOutRank: -3,
  pickingUp: -2,
  sameRank: -1,
  height: 0.01,
}

/** The tutor's move: whichever sets up the next thing to learn, and never stands in the pupil's way. */
export function tutorMove(game: Game, learned: Learned): Move | null {
  if (game.phase === 'setup') return normal({ view: playerView(game, TUTOR) })
  if (game.turn?.seat !== TUTOR) return null
  const judged = candidates(game).flatMap((move) => {
    const made = { ...move, seat: TUTOR }
    const outcome = apply(stackedFor(game, made, learned), made)
    return outcome.ok ? { move, points: forMove(game, move) + forPupil(outcome.value.game, learned) } : []
  })
  return judged.sort((a, b) => b.points - a.points)[0]?.move ?? null
}

/** Its hand is unseen, so it may hold any rank of which a card is left. */
function candidates(game: Game): Move[] {
  const tutor = seatOf(game, TUTOR)
  if (zoneOf(tutor) === 'faceDown') return [{ type: 'flip', index: 0 }, { type: 'pickUp' }]
  const cards = zoneOf(tutor) === 'hand' ? unseenCards(game) : tutor.faceUp
  const plays = setsOf(cards).map((set): Move => ({ type: 'play', cards: set.slice(-1) }))
  return [...plays, { type: 'pickUp' }, { type: 'pickUp', card: tutor.faceUp[0] }]
}

function forMove({ rules, pile }: Game, move: Move): number {
  if (move.type !== 'play') return POINTS.pickingUp
  const rank = rankOf(must(move.cards[0]))
  return complexityOf(rules, rank) * POINTS.oddCard + ofRank(pile.slice(-1), rank).length * POINTS.sameRank
}

function forPupil(game: Game, learned: Learned): number {
  const line = lineFor(game, learned)
  if (!line) return game.phase === 'over' ? POINTS.winning : POINTS.movingAgain
  const { rules, pile } = game
  const pupil = seatOf(game, PUPIL)
  const top = pile.at(-1)
  const height = top ? heightOf(rankOf(top)) * POINTS.height : 0
  // A high card makes the point best, unless the pupil's own face-up cards will need its rank.
  const drama = top && ofRank(pupil.faceUp, rankOf(top)).length === 0 ? height : 0

  if (line.topic === 'stuck') {
    const isDue = learned.has('lead') && !learned.has('stuck') && pupil.hand.length > 0
    return isDue && pile.length <= SMALL_PILE ? POINTS.firstPickUp + drama : POINTS.settingBack
  }
  if (line.topic === 'power' && top && isWild(rules, line.rank)) return POINTS.newPower + drama
  if (zoneOf(pupil) === 'faceDown') {
    const [lucky] = luckyCards(game)
    return lucky ? complexityOf(rules, rankOf(lucky)) * POINTS.oddCard - height : POINTS.settingBack
  }
  const shutOut = setsOf(cardsInPlay(pupil).filter((card) => !fits(rules, pile, card))).length
  return (line.topic === 'power' && top ? POINTS.newPower : 0) + shutOut * POINTS.shuttingOutRank - height
}
