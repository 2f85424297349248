// Which game of the evening this is, and what hangs on it. Nothing is said that some fall of the cards could make untrue.
import { type Evening, POINTS_FOR_A_WIN, type Standing } from '@core/party/shared/evening'
import type { TableSettings } from '@core/party/shared/view'

export interface Situation {
  evening: Evening
  settings: Pick<TableSettings, 'goal' | 'finals'>
  /** The ids of all who were dealt into the game or the round in play. Null between games. */
  dealtIn: number[] | null
}

/** All but `finals`, `beforeFinals`, `worth` and `level` are about whoever is first in the standings. */
export type Stakes =
  | { kind: 'finals' | 'beforeFinals' | 'level' | 'uncatchable' }
  | { kind: 'worth' | 'leads' | 'clinches'; points: number }
  | { kind: 'needs' | 'reached'; points: number; goal: number }

/** The game in play, or else the next one, and how many there are to be. */
export function gameOf({ evening, settings: { goal } }: Situation): { game: number; games?: number } {
  const game = evening.games + 1
  // A goal can be lowered in the middle of a game, which is then the last.
  return { game, games: goal && 'games' in goal ? Math.max(game, goal.games) : undefined }
}

/** How many games are still to end, if that is known. */
function gamesLeft(situation: Situation): number | undefined {
  const { game, games } = gameOf(situation)
  return games && games - game + 1
}

type Line = Pick<Standing, 'id' | 'points' | 'parSeen' | 'lastGame'>

/** A round is scored a table at a time. */
const isScored = ({ evening }: Situation, { lastGame }: Line): boolean => lastGame > evening.games

const mayYetScore = (situation: Situation, line: Line): boolean =>
  !isScored(situation, line) && (situation.dealtIn?.includes(line.id) ?? true)

/** Missed games are paid for when their player next plays. */
const withCredit = ({ evening }: Situation, { points, parSeen }: Line): number =>
  points + Math.max(0, evening.par - parSeen)

/** The most that a player could have after so many games, this one included. */
function mostAfter(situation: Situation, line: Line, games: number): number {
  const plays = mayYetScore(situation, line)
  if (!plays && games === 1) return line.points
  const now = plays ? POINTS_FOR_A_WIN : isScored(situation, line) ? 0 : POINTS_FOR_A_WIN / 2
  return withCredit(situation, line) + now + (games - 1) * POINTS_FOR_A_WIN
}

const lineOf = ({ evening }: Situation, id: number): Line =>
  evening.standings.find((line) => line.id === id) ?? { id, points: 0, parSeen: 0, lastGame: 0 }

/** How many more points would put the leader out of everyone's reach, a latecomer's too. */
function shortfall(situation: Situation, leader: Line, games: number): number {
  const { evening, dealtIn } = situation
  const latecomer = -1
  const rivals = [...evening.standings.map(({ id }) => id), ...(dealtIn ?? []), latecomer]
    .filter((id) => id !== leader.id)
    .map((id) => mostAfter(situation, lineOf(situation, id), games))
  const isPlaying = dealtIn !== null && mayYetScore(situation, leader)
  return Math.max(...rivals) + 1 - (isPlaying ? withCredit(situation, leader) : leader.points)
}

/** Whether the game in play is sure to be the evening's last, with its winner still open. */
export function isDecider(situation: Situation): boolean {
  const { evening, settings, dealtIn } = situation
  const [leader] = evening.standings
  if (!dealtIn || !leader || evening.games === 0 || settings.finals || !settings.goal) return false
  const { goal } = settings
  const isLast =
    'games' in goal
      ? gamesLeft(situation) === 1
      : dealtIn.every((id) => mostAfter(situation, lineOf(situation, id), 1) >= goal.points)
  // A shortfall of one is a tie at the worst, which games played or wins may have settled already.
  return isLast && shortfall(situation, leader, 1) > 1
}

/** Null once the evening is over. */
export function stakesOf(situation: Situation): Stakes | null {
  const { evening, settings, dealtIn } = situation
  const [leader, second] = evening.standings
  const left = gamesLeft(situation)
  if (evening.isOver) return null
  if (evening.finals) return { kind: 'finals' }
  if (settings.finals && evening.tables && dealtIn && left === 1) return { kind: 'beforeFinals' }
  if (!leader || !second) return { kind: 'worth', points: POINTS_FOR_A_WIN }

  // Finals would take the title out of the points' hands.
  if (left && !settings.finals) {
    const points = shortfall(situation, leader, left)
    if (points <= 0) return { kind: 'uncatchable' }
    if (points <= POINTS_FOR_A_WIN && mayYetScore(situation, leader)) return { kind: 'clinches', points }
  }
  if (settings.goal && 'points' in settings.goal) {
    const goal = settings.goal.points
    if (leader.points >= goal) return { kind: 'reached', points: leader.points, goal }
    const points = goal - withCredit(situation, leader)
    const isSittingOut = !mayYetScore(situation, leader) && !isScored(situation, leader)
    if (points > 0 && !isSittingOut) return { kind: 'needs', points, goal }
  }
  const lead = leader.points - second.points
  return lead > 0 ? { kind: 'leads', points: lead } : { kind: 'level' }
}
