import type { BotLevel } from '@core/bots/shared/levels'
import type { Game } from '@core/engine/game'
import { canCutIn } from '@core/engine/legality'
import type { Match } from '@core/engine/match'
import { runLength, runningRanks } from '@core/engine/pile'
import type { GameEvent } from '@core/engine/shared/events'
import { BIG_PICK_UP, isLastFlip, LAST_REVEAL_MS, LAST_SUSPENSE_MS } from './shared/animation-timing'
import type { BotSpeed } from './shared/timing'

/** All that the bots' pace depends on, apart from the game. */
export interface Pace {
  botSpeed: BotSpeed
  /** Others could read something into a bot's pause, so it goes only by what everyone can see. */
  hidesPauses: boolean
}

const THINKING_MS = 1000
/** Extra time for everyone to take in what has just happened. */
const WATCHING_MS: Partial<Record<GameEvent['type'], number>> = {
  dealt: 900,
  started: 500,
  flipped: 1500,
  chanceFlipped: 1500,
  stranded: 1000,
  gave: 800,
  targeted: 400,
  burned: 600,
  pickedUp: 400,
  skipped: 400,
  reversed: 500,
}
const BIG_PICK_UP_MS = 700
const SPEED_FACTORS: Record<BotSpeed, number> = { relaxed: 1.7, normal: 1, fast: 0.45, instant: 0 }

/** Long enough for a person to see a chance to throw in, and take it. */
export const QUICK_DRAW_MS = 2000

/** Longer than all but a few of Master's thoughts. */
const SEARCHING_MS = 200

/** Where pauses are hidden and any bot searches, even Instant leaves it the time to, or its speed would show whether it had a choice. */
export function leastDelay(levels: (BotLevel | null)[], { hidesPauses }: Pace): number {
  const searches = levels.some((level) => level !== null && level !== 'easy' && level !== 'normal')
  return searches && hidesPauses ? SEARCHING_MS : 0
}

/** How long after the last move a bot moves in turn. `isPerson` says which seats people are playing. */
export function turnDelay(match: Match, pace: Pace, isPerson: (seat: number) => boolean): number {
  const events = match.history.at(-1) ?? []
  const watching = events.reduce((total, event) => total + watchingMs(event), 0)
  const factor = SPEED_FACTORS[pace.botSpeed]
  const delay = Math.max(climaxMs(match, pace) + THINKING_MS * factor, (THINKING_MS + watching) * factor)
  const waits = waitsForQuickDraw(match, pace, isPerson) || waitsForCutIn(match.game, pace, isPerson)
  return waits ? Math.max(delay, QUICK_DRAW_MS) : delay
}

/** How long after the last move a bot arranges or throws in. Always sooner than a move in turn. */
export function outOfTurnDelay(match: Match, pace: Pace): number {
  return climaxMs(match, pace) + THINKING_MS * 0.7 * SPEED_FACTORS[pace.botSpeed]
}

/**
 * How long screens spend on the last move, if it turned somebody's last card. It is the same whether or not the card
 * fitted, and no speed but Instant shortens it: a bot that stirred any sooner would cut it off, and tell the result.
 */
export function climaxMs(match: Match, { botSpeed }: Pick<Pace, 'botSpeed'>): number {
  if (botSpeed === 'instant') return 0
  const isClimax = isLastFlip(match.history.at(-1) ?? [], (seat) => match.game.seats[seat]?.faceDown.length)
  return isClimax ? LAST_SUSPENSE_MS + LAST_REVEAL_MS : 0
}

function watchingMs(event: GameEvent): number {
  const isBigPickUp = 'pile' in event && event.pile.length >= BIG_PICK_UP
  return (WATCHING_MS[event.type] ?? 0) + (isBigPickUp ? BIG_PICK_UP_MS : 0)
}

function waitsForQuickDraw(
  { game, history }: Match,
  pace: Pace,
  isPerson: (seat: number) => boolean,
): boolean {
  const events = history.at(-1) ?? []
  const last = events.find((event) => 'seat' in event)
  if (!game.rules.quickDraw || !last || !isPerson(last.seat)) return false
  // Alone at the table there is nobody to read the pause, so Instant need only wait for a real chance.
  if (pace.botSpeed === 'instant') return !pace.hidesPauses && game.quickDraw !== null
  // Judged by what everyone saw, never by what was drawn, so that the pause gives nothing away.
  const saw = (type: GameEvent['type']): boolean => events.some((event) => event.type === type)
  return saw('played') && saw('drew')
}

/** As for a quick draw, a shared table goes by what everyone can see: a pair or more on top of the pile. */
function waitsForCutIn(game: Game, pace: Pace, isPerson: (seat: number) => boolean): boolean {
  const { rules, pile } = game
  const people = [...game.seats.keys()].filter((seat) => isPerson(seat) && !game.places.includes(seat))
  if (!rules.cutIn || people.length === 0) return false
  if (!pace.hidesPauses) return people.some((seat) => canCutIn(game, seat))
  return (
    pace.botSpeed !== 'instant' && runningRanks(rules, pile).some((rank) => runLength(rules, pile, rank) >= 2)
  )
}
