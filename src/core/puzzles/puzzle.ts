import type { Game, Seat } from '@core/engine/game'
import { type Card, without } from '@core/rules/cards'
import { type ShippedId, shippedRules } from '@core/rules/gallery'
import { fullDeck } from '@core/rules/options'
import type { Rules } from '@core/rules/presets'

export const PLAYER = 0
export const RIVAL = 1

export type PuzzleSeat = Pick<Seat, 'hand' | 'faceUp' | 'faceDown'>

/** An endgame with the player to move. The deck has run out, and no other card is in the game. */
export interface PuzzleSetting {
  rules: ShippedId
  /** Bottom card first. */
  pile: Card[]
  player: PuzzleSeat
  rival: PuzzleSeat
}

/** What the winning line turns on, the rarest first. */
export const IDEAS = ['pickUp', 'four', 'gift', 'blind', 'split', 'wild', 'high', 'order'] as const
export type PuzzleIdea = (typeof IDEAS)[number]

export interface Puzzle extends PuzzleSetting {
  /** Made from the setting, so that it outlives any change to the order of the puzzles. */
  id: string
  /** Both players' moves, as `notation.ts` writes them. The rival's are its longest defence. */
  line: string[]
  idea: PuzzleIdea
  /** A fallible player finds the whole line one time in 2 to this power. */
  difficulty: number
  /** It is one of those that come first, which all have the same rules. */
  isIntro?: true
}

/** Each grade after the first, with the difficulty that it begins at. */
export const GRADES = { warmUp: 0, steady: 2, tricky: 3.5, tough: 5.5, fiendish: 7.5 } as const
const BY_DIFFICULTY = Object.keys(GRADES) as (keyof typeof GRADES)[]

export const GRADE_NAMES = ['intro', ...BY_DIFFICULTY] as const
export type PuzzleGrade = (typeof GRADE_NAMES)[number]

export function gradeOf({ difficulty, isIntro }: Pick<Puzzle, 'difficulty' | 'isIntro'>): PuzzleGrade {
  return isIntro ? 'intro' : (BY_DIFFICULTY.findLast((grade) => difficulty >= GRADES[grade]) ?? 'warmUp')
}

const RULES = new Map<ShippedId, Rules>()

/** Always the same object, since the simulator keeps a rulebook for each. */
export function rulesOf({ rules: id }: Pick<PuzzleSetting, 'rules'>): Rules {
  const rules = RULES.get(id) ?? shippedRules(id)
  RULES.set(id, rules)
  return rules
}

export function cardsIn({ pile, player, rival }: PuzzleSetting): Card[] {
  return [pile, ...[player, rival].flatMap(({ hand, faceUp, faceDown }) => [hand, faceUp, faceDown])].flat()
}

/** The cards that are not in a puzzle. For all that the player knows, a face-down card is one of them. */
export function straysOf(setting: PuzzleSetting): Card[] {
  return without(fullDeck(rulesOf(setting)), cardsIn(setting))
}

export function gameOf(setting: PuzzleSetting): Game {
  return {
    rules: rulesOf(setting),
    dealer: RIVAL,
    step: 0,
    phase: 'play',
    deck: [],
    pile: setting.pile,
    // Burned cards can be looked at, and counting them would tell what a face-down card is.
    burned: [],
    seats: [setting.player, setting.rival].map((cards) => ({
      ...cards,
      arranged: true,
      turnsBegun: 1,
      usedTableCard: true,
    })),
    places: [],
    turn: { seat: PLAYER, since: 0, rearranged: false, drewChance: false },
    direction: 1,
    opened: true,
    quickDraw: null,
    movesWithoutProgress: 0,
  }
}
