import { type Card, commonRank, setsOf } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import { byWorth } from '@core/rules/powers'

export const CARD_HEIGHT = 7 / 5
const TOUCH_PX = 44
const MOST_LOOSE_CARDS = 12
/** How much of a card must show for its index and its badge to be read. */
const READABLE = { width: 0.42, height: 0.58 }
/** From one row to the next, in cards, where they lie apart. It leaves room for a card that is raised. */
const APART = 1.06

/** Sorted, wild cards last. A big hand has one stack for each rank, so there are never more than fourteen. */
export function handStacks(options: Options, hand: readonly Card[]): Card[][] {
  const sorted = byWorth(options, hand)
  return sorted.length > MOST_LOOSE_CARDS ? setsOf(sorted) : sorted.map((card) => [card])
}

/** The part of a card that shows, in pixels, and so the part that can be touched. */
export interface Place {
  x: number
  y: number
  width: number
  height: number
  /** From -1 at the left of a fan to 1 at its right. */
  lean: number
}

export interface HandLayout {
  places: Place[]
  rows: number
  height: number
  /** A card's width. */
  card: number
  /** No card covers another. */
  isApart: boolean
}

/** The width at which each card of two rows can be touched, or lies apart in the height that they would have shared. */
function narrowed(card: number, perRow: number, room: number, isApart: boolean): number {
  const fitting = isApart
    ? Math.min(room / perRow, (card * (1 + READABLE.height)) / (1 + APART))
    : room - (perRow - 1) * TOUCH_PX
  return Math.min(card, Math.max(TOUCH_PX, fitting))
}

/** One row while every card keeps a finger's width, and two beyond that. Large print needs the whole face in those. */
export function layOutHand(stacks: Card[][], room: number, wanted: number, isLargePrint = false): HandLayout {
  const leastStep = Math.max(TOUCH_PX, wanted * READABLE.width)
  const fitsOneRow = wanted + (stacks.length - 1) * leastStep <= room || stacks.length < 2
  const split = Math.ceil(stacks.length / 2)
  const rows = fitsOneRow ? [stacks] : [stacks.slice(0, split), stacks.slice(split)]
  const isApart = isLargePrint && !fitsOneRow
  const card = fitsOneRow ? wanted : narrowed(wanted, split, room, isApart)
  const rise = Math.max(TOUCH_PX, card * CARD_HEIGHT * (isApart ? APART : READABLE.height))

  const places = rows.flatMap((row, level) => {
    const widest = Math.min(card * 1.06, (room - card) / Math.max(1, row.length - 1))
    const steps = row.map((stack, index) => {
      const next = row[index + 1]
      if (!next) return card
      return !isApart && commonRank([...stack, ...next]) ? Math.min(widest, leastStep) : widest
    })
    let x = (room - steps.reduce((total, step) => total + step, 0)) / 2
    return steps.map((step, index) => {
      const place = {
        x,
        y: level * rise,
        width: Math.min(step, card),
        height: level < rows.length - 1 ? rise : card * CARD_HEIGHT,
        lean: fitsOneRow && row.length > 1 ? (2 * index) / (row.length - 1) - 1 : 0,
      }
      x += step
      return place
    })
  })
  return { places, rows: rows.length, height: card * CARD_HEIGHT + (rows.length - 1) * rise, card, isApart }
}
