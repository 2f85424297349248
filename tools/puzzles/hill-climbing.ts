import { createHash } from 'node:crypto'
import type { Random } from '@core/base/random'
import { formatMove } from '@core/puzzles/notation'
import { gradeOf, type Puzzle, type PuzzleSetting } from '@core/puzzles/puzzle'
import { type Card, rankOf } from '@core/rules/cards'
import type { ShippedId } from '@core/rules/gallery'
import { difficultyOf, ideaOf } from './grading'
import { randomSetting, varied } from './settings'
import { onlyWinningLine } from './winning-line'

const TRIES = { start: 300, change: 450 }
/** A change may make a puzzle this much easier, so that a family does not stick at its first peak. */
const SLACK = 0.4

function idOf({ rules, pile, player, rival }: PuzzleSetting): string {
  const ranks = (cards: Card[]): string => cards.map(rankOf).join('')
  const seats = [player, rival].map(({ hand, faceUp, faceDown }) => [
    ranks(hand.toSorted()),
    ranks(faceUp.toSorted()),
    ranks(faceDown),
  ])
  return createHash('sha256')
    .update(JSON.stringify([rules, ranks(pile), seats]))
    .digest('hex')
    .slice(0, 8)
}

export function puzzleFrom(setting: PuzzleSetting): Puzzle | null {
  const found = onlyWinningLine(setting)
  if (!found) return null
  const line = found.moves.map(({ move }) => formatMove(move))
  return { ...setting, id: idOf(setting), line, idea: ideaOf(found), difficulty: difficultyOf(found) }
}

/** Finds a puzzle by chance and makes it harder by small changes. Gives the first of each grade and idea that it met. */
export function family(rules: ShippedId, random: Random): Puzzle[] {
  const blind = ([null, null, null, 'player', 'rival'] as const)[random(5)] ?? null
  let parent: Puzzle | null = null
  for (let left = TRIES.start; left > 0 && !parent; left--)
    parent = puzzleFrom(randomSetting(rules, blind, random))
  if (!parent) return []

  const members = new Map<string, Puzzle>()
  for (let left = TRIES.change; left > 0; left--) {
    const kind = `${gradeOf(parent)} ${parent.idea}`
    if (!members.has(kind)) members.set(kind, parent)
    const child = puzzleFrom(varied(parent, random))
    if (child && child.difficulty >= parent.difficulty - SLACK) parent = child
  }
  return [...members.values()]
}
