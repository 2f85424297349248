import type { BotLevel } from '@core/bots/shared/levels'
import type { Game } from '@core/engine/game'
import { canCutIn } from '@core/engine/legality'
import type { Match } from '@core/engine/match'
import { runLength, runningRanks } from '@core/engine/pile'
import type { GameEvent } from '@core/engine/shared/events'
import { playerView } from '@core/engine/view'
import { rankOf } from '@core/rules/cards'
import { burnCountOf } from '@core/rules/options'
import {
  BIG_PICK_UP,
  isLastFlip,
  LAST_REVEAL_MS,
  LAST_SUSPENSE_MS,
  SUSPENSE_MS,
  TRAVEL_MS,
} from './shared/animation-timing'
import type { BotSpeed } from './shared/timing'

/** All that the bots' pace depends on, apart from the game. */
export interface Pace {
  botSpeed: BotSpeed
  /** Others could read something into a bot's pause, so it goes only by what everyone can see. */
  hidesPauses: boolean
  /** One person plays against bots, and needs less time to follow them than a room does. */
  isBrisk: boolean
}

/** The parts of a bot's pause, in milliseconds at Normal speed. */
interface Tempo {
  thinking: number
  /** In place of `thinking`, before a move that leaves nothing to think about. */
  forced: number
  /** No longer than either, since a move in turn ends the chance to throw in. */
  throwingIn: number
  /** Extra time to take in what has just happened. */
  watching: Partial<Record<GameEvent['type'], number>>
  bigPickUp: number
  speeds: Record<BotSpeed, number>
}

const STEADY: Tempo = {
  thinking: 1000,
  // Being any quicker would show that a bot had no choice.
  forced: 1000,
  throwingIn: 700,
  watching: {
    dealt: 900,
    turnedUp: 600,
    started: 500,
    flipped: 1500,
    chanceFlipped: 1500,
    stranded: 1000,
    gave: 800,
    targeted: 400,
    burned: 600,
    pickedUp: 400,
    leads: 400,
    tookFaceUp: 400,
    skipped: 400,
    reversed: 500,
  },
  bigPickUp: 700,
  speeds: { relaxed: 1.7, normal: 1, fast: 0.45, instant: 0 },
}

/** Every card still lands before the next one leaves, and a turned card is still seen. */
const BRISK: Tempo = {
  thinking: TRAVEL_MS + 60,
  forced: TRAVEL_MS,
  throwingIn: TRAVEL_MS,
  watching: {
    ...STEADY.watching,
    dealt: 600,
    started: 200,
    played: 140,
    flipped: SUSPENSE_MS + 250,
    chanceFlipped: 700,
    burned: 450,
    pickedUp: 300,
  },
  bigPickUp: 400,
  speeds: { relaxed: 2.2, normal: 1, fast: 0.6, instant: 0 },
}

const tempoOf = ({ isBrisk }: Pace): Tempo => (isBrisk ? BRISK : STEADY)

/** A person does not need time to take in these when they have just chosen them. */
const CHOSEN: GameEvent['type'][] = ['played', 'pickedUp']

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
  const tempo = tempoOf(pace)
  const factor = tempo.speeds[pace.botSpeed]
  const thinking = isForced(match.game) ? tempo.forced : tempo.thinking
  const watching = (match.history.at(-1) ?? [])
    .filter(
      (event) => !(pace.isBrisk && 'seat' in event && isPerson(event.seat) && CHOSEN.includes(event.type)),
    )
    .reduce((total, event) => total + watchingMs(event, tempo), 0)
  const delay = thinking * factor + Math.max(climaxMs(match, pace), watching * factor)
  const waits = waitsForQuickDraw(match, pace, isPerson) || waitsForCutIn(match.game, pace, isPerson)
  return waits ? Math.max(delay, QUICK_DRAW_MS) : delay
}

/** How long after the last move a bot arranges or throws in. Never later than a move in turn. */
export function outOfTurnDelay(match: Match, pace: Pace): number {
  // Arranging keeps its time, or it would cut the deal short.
  const { throwingIn, speeds } = match.game.turn ? tempoOf(pace) : STEADY
  return climaxMs(match, pace) + throwingIn * speeds[pace.botSpeed]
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

function watchingMs(event: GameEvent, { watching, bigPickUp }: Tempo): number {
  const isBigPickUp = 'pile' in event && event.pile.length >= BIG_PICK_UP
  return (watching[event.type] ?? 0) + (isBigPickUp ? bigPickUp : 0)
}

/**
 * Nothing fits, or there is one rank to play and no hand left to hide. That only one rank of a larger hand fits does not
 * count, as the short pause would tell the player something that the move does not.
 */
function isForced(game: Game): boolean {
  const own = game.turn && playerView(game, game.turn.seat).own
  if (!own) return false
  const ranks = new Set(own.offer.play.map(rankOf)).size
  return ranks === 0 || (ranks === 1 && own.hand.length <= 1)
}

function waitsForQuickDraw(
  { game, history }: Match,
  pace: Pace,
  isPerson: (seat: number) => boolean,
): boolean {
  const events = history.at(-1) ?? []
  const last = events.find((event) => 'seat' in event)
  if (!game.rules.quickDraw || !last || !isPerson(last.seat)) return false
  if (!pace.hidesPauses) return game.quickDraw !== null
  if (pace.botSpeed === 'instant') return false
  // Judged by what everyone saw, never by what was drawn, so that the pause gives nothing away.
  const saw = (type: GameEvent['type']): boolean => events.some((event) => event.type === type)
  return saw('played') && saw('drew')
}

/** As for a quick draw, a shared table goes by what everyone can see: a run that a pair would finish. */
function waitsForCutIn(game: Game, pace: Pace, isPerson: (seat: number) => boolean): boolean {
  const { rules, pile } = game
  const people = [...game.seats.keys()].filter((seat) => isPerson(seat) && !game.places.includes(seat))
  if (!rules.cutIn || people.length === 0) return false
  if (!pace.hidesPauses) return people.some((seat) => canCutIn(game, seat))
  return (
    pace.botSpeed !== 'instant' &&
    runningRanks(rules, pile).some((rank) => runLength(rules, pile, rank) >= burnCountOf(rules) - 2)
  )
}
