import { must } from '@core/base/result'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Character } from '@core/party/shared/characters'
import { type ShippedId, shippedRules } from '@core/rules/gallery'
import type { Rules } from '@core/rules/presets'

/** A game that is set for the player: its rules, and who sits down to it. */
export interface LineUp {
  rules: ShippedId
  against: Character[]
}

export interface Rung {
  character: Character
  /** The character plays at this level wherever it is met, daily deals included. */
  level: BotLevel
  rules: ShippedId
  company: Character[]
}

/** From the bottom up. Results name a rung by its character. */
export const RUNGS: readonly Rung[] = [
  { character: 'otter', level: 'easy', rules: 'tens-and-twos', company: [] },
  { character: 'hare', level: 'easy', rules: 'four-down', company: ['otter'] },
  { character: 'puffin', level: 'normal', rules: 'idiot', company: [] },
  { character: 'wren', level: 'normal', rules: 'palace', company: ['hare'] },
  { character: 'magpie', level: 'normal', rules: 'party', company: ['otter', 'puffin'] },
  { character: 'badger', level: 'hard', rules: 'classic', company: [] },
  { character: 'stoat', level: 'hard', rules: 'vandtia', company: ['wren'] },
  { character: 'marten', level: 'hard', rules: 'danish', company: ['hare', 'magpie', 'puffin'] },
  { character: 'heron', level: 'expert', rules: 'low-fives', company: [] },
  { character: 'ibex', level: 'expert', rules: 'jokers-gift', company: ['badger', 'wren', 'stoat'] },
  { character: 'lynx', level: 'master', rules: 'four-down', company: ['heron'] },
  { character: 'fox', level: 'master', rules: 'tens-and-twos', company: [] },
]

export const rungOf = (character: string): Rung | undefined =>
  RUNGS.find((rung) => rung.character === character)

export const lineUpAt = ({ character, rules, company }: Rung): LineUp => ({
  rules,
  against: [character, ...company],
})

/** As for any bot, its name is what draws its picture. */
export function botFor(character: Character): { name: string; level: BotLevel } {
  return {
    name: character.charAt(0).toUpperCase() + character.slice(1),
    level: must(rungOf(character)).level,
  }
}

export const rulesOf = ({ rules }: Pick<LineUp, 'rules'>): Rules => shippedRules(rules)
