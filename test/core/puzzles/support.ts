import { apply } from '@core/engine/apply'
import { playerView } from '@core/engine/view'
import { parseMove, formatMove } from '@core/puzzles/notation'
import { gameOf, PLAYER } from '@core/puzzles/puzzle'
import { offeredMoves, unwrap } from '../../support/games'

export const after = (game, move, seat = game.turn.seat) => unwrap(apply(game, { ...move, seat })).game

/** What the engine offers a seat, suits aside. Face-down cards are all alike. */
export function movesOf(game, seat) {
  const nameOf = (move) =>
    move.type === 'throwIn' ? formatMove({ ...move, type: 'play' }) : formatMove(move)
  return [
    ...new Map(
      offeredMoves(playerView(game, seat))
        .reverse()
        .map((move) => [nameOf(move), move]),
    ).values(),
  ]
}

/** The game at the start, and after each move of the line. */
export function gamesAlong(puzzle) {
  return puzzle.line.reduce(
    (games, text) => [...games, after(games.at(-1), parseMove(games.at(-1), text))],
    [gameOf(puzzle)],
  )
}

export function wrongTries(puzzle) {
  return gamesAlong(puzzle)
    .filter((game) => game.turn?.seat === PLAYER)
    .flatMap((before) =>
      movesOf(before, PLAYER)
        .filter((move) => formatMove(move) !== puzzle.line[before.step])
        .map((move) => ({
          move,
          game: after(before, move),
          name: `${formatMove(move)} at step ${before.step}`,
        })),
    )
}
