import * as z from 'zod/mini'
import { asMessage, because, type Cause, type CauseCode } from '@core/base/cause'
import { fileHeader, RECORD_FORMAT } from '@core/base/file-header'
import { FILE_LIMITS, listOf, overLimit, writtenNameSchema } from '@core/base/file-limits'
import { type Card, cardSchema, tidied, without } from '@core/rules/cards'
import { fullDeck, MAX_PLAYERS, MIN_PLAYERS, seatLimit } from '@core/rules/options'
import { type Rules, writtenRulesSchema } from '@core/rules/presets'
import { type SeatMove, seatMoveSchema } from './shared/moves'

/** A game is its deal and its moves. Saves, replays and test cases are all this document. */
export interface GameRecord {
  format: typeof RECORD_FORMAT
  version: number
  rules: Rules
  players: string[]
  dealer: number
  deck: Card[]
  moves: SeatMove[]
  /** How many times a move was taken back, if any was. `moves` holds only those that stood. */
  takeBacks?: number
}

/** Moves stay unread here: a malformed one is refused at its index, after all that came before it. */
export const recordSchema = z
  .object(
    {
      ...fileHeader(RECORD_FORMAT),
      rules: writtenRulesSchema,
      players: listOf(writtenNameSchema, FILE_LIMITS.shortList),
      dealer: z.int().check(z.minimum(0)),
      deck: listOf(z.pipe(z.transform(tidied), cardSchema), FILE_LIMITS.shortList),
      moves: listOf(z.unknown(), FILE_LIMITS.entries),
      takeBacks: z.catch(z.optional(z.int().check(z.minimum(1))), undefined),
    },
    { error: asMessage(because('notRecord')) },
  )
  .check((context) => {
    if (context.issues.length > 0) return
    const [place, cause] = dealFault(context.value) ?? []
    if (place && cause)
      context.issues.push({ code: 'custom', path: [place], message: asMessage(cause), input: context.value })
  })

/** A move as a record may have it, with its cards in any spelling. */
export const writtenMoveSchema = z.pipe(
  z.transform((written, context): unknown => {
    if (typeof written !== 'object' || written === null) return written
    const { card, cards } = written as { card?: unknown; cards?: unknown }
    if (Array.isArray(cards) && cards.length > FILE_LIMITS.shortList) {
      context.issues.push({
        code: 'custom',
        path: ['cards'],
        message: asMessage(overLimit(FILE_LIMITS.shortList, 'entries')),
        input: written,
      })
      return z.NEVER
    }
    const tidyCards = Array.isArray(cards) ? cards.map(tidied) : cards
    return { ...written, ...('card' in written && { card: tidied(card) }), cards: tidyCards }
  }),
  seatMoveSchema,
)

function dealFault(record: Omit<GameRecord, 'moves'>): [place: string, cause: Cause] | null {
  const { rules, dealer, deck } = record
  const players = record.players.length
  if (players < MIN_PLAYERS || players > MAX_PLAYERS) {
    return ['players', because('playerCount', { least: MIN_PLAYERS, most: MAX_PLAYERS, given: players })]
  }
  if (players > seatLimit(rules)) {
    return ['players', because('tooFewCards', { most: seatLimit(rules), given: players })]
  }
  if (dealer >= players)
    return [
      'dealer',
      because('mustInstead', {
        wanted: because('wanted.seat', { limit: players - 1 }),
        given: String(dealer),
      }),
    ]

  const [first, second] = [
    listed('cardsMissing', without(fullDeck(rules), deck)),
    listed('cardsExtra', without(deck, fullDeck(rules))),
  ].flat()
  return first ? ['deck', second ? because('both', { first, second }) : first] : null
}

function listed(code: CauseCode, cards: Card[]): Cause[] {
  return cards.length > 0 ? [because(code, { cards: [...new Set(cards)].join(' ') })] : []
}
