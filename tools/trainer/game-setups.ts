import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import { conflictIn } from '@core/rules/conflicts'
import { GALLERY_IDS, galleryRules } from '@core/rules/gallery'
import { OPTION_NAMES, OPTIONS, seatLimit, tidyOptions } from '@core/rules/options'
import { PRESET_IDS, presetRules, roomFor, type Rules, rulesFor } from '@core/rules/presets'

/** 10's & 2's without its quick draws, free pick-ups and penalty: the game that most other programs play. */
export const PLAIN_GAME: Rules = {
  ...presetRules('tens-and-twos'),
  quickDraw: false,
  freePickUp: false,
  faceUpPenalty: false,
}

export interface GameSetup {
  rules: Rules
  players: number
}

/** The games that the players wrote up. */
export const WRITTEN_UP = ['four-down', 'idiot', 'tens-and-twos'] as const

const MOST_PLAYED = WRITTEN_UP.map(presetRules)
const KNOWN = [...PRESET_IDS.map(presetRules), ...GALLERY_IDS.map(galleryRules)]
/** Each size as often as it is to be played. A duel is longer, and has more to learn. */
const SIZES = [...Array<number>(16).fill(2), 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 7, 9]
const ALTER_ONE_IN = 6

export const anyOf = <Item>(items: readonly Item[], random: Random): Item => must(items[random(items.length)])

/** Mostly the commonest games, and otherwise any preset or gallery set, half of them with some options altered. */
export function randomSetup(random: Random): GameSetup {
  const players = anyOf(SIZES, random)
  const kind = random(20)
  const known = anyOf(KNOWN, random)
  const chosen =
    kind < 12
      ? anyOf(MOST_PLAYED, random)
      : kind < 14
        ? PLAIN_GAME
        : kind < 17
          ? known
          : altered(known, random)
  const rules = rulesFor(roomFor(chosen, players), players)
  return { rules, players: Math.min(players, seatLimit(rules)) }
}

function altered(rules: Rules, random: Random): Rules {
  const changes = OPTION_NAMES.flatMap((name) => {
    const values: readonly unknown[] | undefined = OPTIONS[name].values
    return values && random(ALTER_ONE_IN) === 0 ? [[name, anyOf(values, random)]] : []
  })
  const changed = tidyOptions({ ...rules, ...Object.fromEntries(changes) } as Rules)
  return conflictIn(changed) ? altered(rules, random) : changed
}
