// Forfeits: who draws one, which, and the evening's tally of them. They never touch the game or the points.
import type { Random } from '@core/base/random'
import { fail, must, ok } from '@core/base/result'
import { cardCount } from '@core/engine/game'
import { cardsPickedUp, type GameEvent } from '@core/engine/shared/events'
import { isInPlay, type TableState } from '@core/table/state'
import type { Person } from './person'
import { type Evening, finishingOrder, type ForfeitCount, MOST_STANDINGS } from './shared/evening'
import {
  BIG_PICK_UP,
  type Forfeit,
  forfeitsIn,
  isTooLong,
  MOST_OWN_FORFEITS,
  SHIPPED_FORFEITS,
  type Trigger,
} from './shared/forfeits'
import { hasCompany } from './shared/policy'
import { type Change, isStillIn, type PartyState, personWith, playersAt, seatWith, walkedOut } from './state'

interface Due {
  seat: number
  cause: Trigger | 'lost'
}

/** Draws the forfeits that the moves since `before` have earned, and drops those that are past. */
export function withForfeits(before: PartyState, state: PartyState, random: Random): PartyState {
  const dealt = state.gameNumber > before.gameNumber ? afterDeal(before, state) : state
  const { forfeits } = state.settings
  if (!forfeits || !hasCompany(state)) return dealt
  let drawn = dealt
  for (const table of state.tables) {
    const earlier = before.tables.find(({ gameNumber }) => gameNumber === table.gameNumber)
    if (!earlier || earlier.match === table.match) continue
    const due = [...triggered(earlier, table), ...loserAt(state, table)]
      .filter(({ cause }) => cause === 'lost' || forfeits.triggers.includes(cause))
      .reverse()
    // One move costs a player one forfeit at most.
    for (const [seat, player] of playersAt(state, table).entries()) {
      const cause = due.find((each) => each.seat === seat)?.cause
      if (cause && player.kind === 'person') drawn = draw(drawn, player, table.gameNumber, cause, random)
    }
  }
  return drawn
}

/** A rematch can come before the loser has read their forfeit, so an open one lasts through the next game. */
function afterDeal(before: PartyState, state: PartyState): PartyState {
  if (state.forfeits.length === 0) return state
  const isFresh = ({ game, cause, status }: Forfeit): boolean =>
    status === 'drawn' && cause === 'lost' && before.tables.some(({ gameNumber }) => gameNumber === game)
  return { ...state, forfeits: state.forfeits.filter(isFresh) }
}

function loserAt(state: PartyState, table: TableState): Due[] {
  if (isInPlay(table)) return []
  return [
    { seat: must(finishingOrder(table.match.game.places, walkedOut(state, table)).at(-1)), cause: 'lost' },
  ]
}

/** When bots finish a game at once, its moves are nobody's doing. */
function triggered(earlier: TableState, { match }: TableState): Due[] {
  const { game, history } = earlier.match
  if (match.history.length !== history.length + 1) return []
  const events = must(match.history.at(-1))
  const isPickUp = (event: GameEvent): boolean => event.type === 'pickedUp'
  return events.flatMap((event): Due[] => {
    const due = (seat: number, cause: Trigger, isDue: boolean): Due[] => (isDue ? [{ seat, cause }] : [])
    if (event.type === 'gave') return due(event.player, 'bigPickUp', event.pile.length >= BIG_PICK_UP)
    if (event.type === 'flipped')
      return due(event.seat, 'lastFlip', !event.fits && cardCount(must(game.seats[event.seat])) === 1)
    if (event.type !== 'pickedUp') return []
    return [
      ...due(event.seat, 'firstPickUp', !history.some((step) => step.some(isPickUp))),
      ...due(event.seat, 'bigPickUp', cardsPickedUp(event, events) >= BIG_PICK_UP),
    ]
  })
}

/** None comes up again until its whole list has. An own list with nothing in it gives way to the family list. */
function draw(
  state: PartyState,
  person: Person,
  game: number,
  cause: Due['cause'],
  random: Random,
): PartyState {
  const { ownForfeits } = state
  const chosen = must(state.settings.forfeits).list
  const list = chosen === 'own' && ownForfeits.length === 0 ? 'family' : chosen
  const all = Array.from(
    { length: list === 'own' ? ownForfeits.length : SHIPPED_FORFEITS },
    (_, index) => index + 1,
  )
  const used = state.usedForfeits?.list === list ? state.usedForfeits.numbers : []
  const fresh = all.filter((number) => !used.includes(number))
  const choices =
    fresh.length > 0 ? fresh : all.filter((number) => number !== used.at(-1) || all.length === 1)
  const number = must(choices[random(choices.length)])

  const { id: player, name, character } = person
  const text = list === 'own' ? ownForfeits[number - 1] : undefined
  const forfeit: Forfeit = {
    id: state.serial,
    game,
    player,
    name,
    character,
    cause,
    list,
    number,
    text,
    status: 'drawn',
  }
  return {
    ...state,
    serial: state.serial + 1,
    forfeits: [...state.forfeits.filter((other) => other.player !== player), forfeit],
    usedForfeits: { list, numbers: [...(fresh.length > 0 ? used : []), number] },
    evening: withForfeitsCounted(state.evening, { id: player, name, character, drawn: 1, passed: 0 }),
  }
}

export function withForfeitsCounted(evening: Evening, added: ForfeitCount): Evening {
  const { forfeits = [] } = evening
  const { drawn = 0, passed = 0 } = forfeits.find(({ id }) => id === added.id) ?? {}
  const own = { ...added, drawn: drawn + added.drawn, passed: passed + added.passed }
  const counts = [...forfeits.filter(({ id }) => id !== added.id), own]
  return { ...evening, forfeits: counts.sort((a, b) => b.drawn - a.drawn).slice(0, MOST_STANDINGS) }
}

/** Whoever drew it may answer, and so may the owner. The first answer stands. */
export function settleForfeit(state: PartyState, device: string, id: number, passes: boolean): Change {
  const forfeit = state.forfeits.find((drawn) => drawn.id === id)
  if (!forfeit) return fail('tooLate')
  if (device !== state.owner && personWith(state, device)?.id !== forfeit.player)
    return fail('notYourForfeit')
  if (forfeit.status !== 'drawn') return ok(state)
  const settled: Forfeit = { ...forfeit, status: passes ? 'passed' : 'done' }
  const count = state.evening.forfeits?.find(({ id: player }) => player === forfeit.player)
  return ok({
    ...state,
    forfeits: state.forfeits.map((other) => (other === forfeit ? settled : other)),
    // The last forfeit of an evening can be answered after the next has begun, which has not counted it.
    evening:
      passes && count ? withForfeitsCounted(state.evening, { ...count, drawn: 0, passed: 1 }) : state.evening,
  })
}

/** A long list does not fit in one message, so it comes in parts, of which all but the first `add`. */
export function setOwnForfeits(state: PartyState, lines: string[], add = false): Change {
  const ownForfeits = [...new Set([...(add ? state.ownForfeits : []), ...forfeitsIn(lines.join('\n'))])]
  if (ownForfeits.length > MOST_OWN_FORFEITS) return fail('tooManyForfeits')
  if (ownForfeits.some(isTooLong)) return fail('forfeitTooLong')
  return ok({ ...state, ownForfeits, usedForfeits: undefined })
}

/** Someone with cards to play is not disturbed by another table's forfeits. */
export function forfeitsShownTo(state: PartyState, device: string): Forfeit[] {
  if (state.forfeits.length === 0 || !isStillIn(state, device)) return state.forfeits
  const { players } = must(seatWith(state, device)).table
  return state.forfeits.filter(({ player }) => players.includes(player))
}
