import { seededRandom } from '../../support/games'
import { twinOf } from '../../support/twins'
import { randomPositions, seatDue, stateOfGame } from './support'

const ranksOf = ({ game }) => JSON.stringify(stateOfGame(game))

/** Pairs of games that differ, but only in cards that the seat due to move cannot know. */
export function twinPositions(seeds, stride) {
  const random = seededRandom(1)
  return Array.from(randomPositions(seeds, stride), (match) => {
    const seat = seatDue(match.game)
    return { seat, games: [match, twinOf(match, seat, random)] }
  }).filter(({ games: [match, twin] }) => ranksOf(match) !== ranksOf(twin))
}

/** The twins that `look` can tell apart. It is given a whole game, the seat, and the same luck in both. */
export function toldApart(twins, look) {
  return twins.filter(({ seat, games }, index) => {
    const [one, other] = games.map((match) => JSON.stringify(look(match, seat, seededRandom(index + 1))))
    return one !== other
  })
}
