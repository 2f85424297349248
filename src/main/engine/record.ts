import * as z from 'zod'
import { type Card, cardSchema, without } from '@shared/cards'
import type { SeatMove } from '@shared/moves'
import { type Rules, writtenRulesSchema } from '@shared/presets'
import { fullDeck, MAX_PLAYERS, MIN_PLAYERS, seatLimit } from '@shared/rules'

export const RECORD_FORMAT = 'tens-and-twos/game'
export const RECORD_VERSION = 1

/** A game is its deal and its moves. Saves, replays and test cases are all this document. */
export interface GameRecord {
  format: typeof RECORD_FORMAT
  version: typeof RECORD_VERSION
  rules: Rules
  players: string[]
  dealer: number
  deck: Card[]
  moves: SeatMove[]
}

const versionFault = ({ input }: { input: unknown }): string =>
  typeof input === 'number' && input > RECORD_VERSION
    ? `${input} is newer than this release can read; update Tens & Twos`
    : `must be ${RECORD_VERSION}`

/** Moves stay unread here: a malformed one is refused at its index, after all that came before it. */
export const recordSchema = z
  .object(
    {
      format: z.literal(RECORD_FORMAT, { error: `must be "${RECORD_FORMAT}"` }),
      version: z.literal(RECORD_VERSION, { error: versionFault }),
      rules: writtenRulesSchema,
      players: z.array(z.string()),
      dealer: z.int().min(0),
      deck: z.array(cardSchema),
      moves: z.array(z.unknown()),
    },
    { error: 'a game record must be a JSON object' },
  )
  .check((context) => {
    if (context.issues.length > 0) return
    const [place, message] = dealFault(context.value) ?? []
    if (place) context.issues.push({ code: 'custom', path: [place], message, input: context.value })
  })

function dealFault(record: Omit<GameRecord, 'moves'>): [place: string, cause: string] | null {
  const { rules, dealer, deck } = record
  const players = record.players.length
  if (players < MIN_PLAYERS || players > MAX_PLAYERS) {
    return ['players', `a game has ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${players}`]
  }
  if (players > seatLimit(rules)) {
    return ['players', `these rules have cards for ${seatLimit(rules)} players, not ${players}`]
  }
  if (dealer >= players) return ['dealer', `must be a seat from 0 to ${players - 1}, not ${dealer}`]

  const faults = [
    listed('missing', without(fullDeck(rules), deck)),
    listed('too many of', without(deck, fullDeck(rules))),
  ].flat()
  return faults.length > 0 ? ['deck', faults.join('; ')] : null
}

function listed(label: string, cards: Card[]): string[] {
  return cards.length > 0 ? [`${label} ${[...new Set(cards)].join(' ')}`] : []
}
