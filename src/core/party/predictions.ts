// Those with no cards to play may say who will lose a game. Predictions never touch the points.
import { nameFault, tidyName } from '@core/base/names'
import { fail, must, ok } from '@core/base/result'
import { isInPlay, type TableState } from '@core/table/state'
import { changeDevices, deviceIn, formerWith } from './guest-list'
import { type Evening, MOST_STANDINGS, type Predictor } from './shared/evening'
import { policyOf } from './shared/policy'
import { type Change, isStillIn, type PartyState, personWith, type Prediction, walkedOut } from './state'

/** Who this device predicts as: its person, or a watcher who has given a name. */
export function predictorAt(state: PartyState, device: string): Prediction['by'] | undefined {
  const person = personWith(state, device) ?? formerWith(state.guestList, device)
  if (!person) return deviceIn(state.guestList, device)?.watcher
  return { id: person.id, name: person.name, character: person.character }
}

export function predictionsBy(state: PartyState, device: string): Prediction[] {
  if (state.predictions.length === 0) return []
  const id = predictorAt(state, device)?.id
  return state.predictions.filter(({ by }) => by.id === id)
}

/** The player whom this device has predicted to lose at this table. */
export function predictionBy(
  state: PartyState,
  device: string,
  { gameNumber }: TableState,
): number | undefined {
  return predictionsBy(state, device).find(({ game }) => game === gameNumber)?.player
}

/** A prediction is made once. There is none to make after someone has walked out, since they are sure to be last. */
export function mayPredict(state: PartyState, device: string, table: TableState): boolean {
  if (!policyOf(state).isShared || !isInPlay(table) || isStillIn(state, device)) return false
  const made = state.predictions.filter(({ game }) => game === table.gameNumber).length
  return (
    walkedOut(state, table).length === 0 &&
    made < MOST_STANDINGS &&
    predictionBy(state, device, table) === undefined
  )
}

export function predict(
  state: PartyState,
  device: string,
  { game, player, name = '' }: { game: number; player: number; name?: string },
): Change {
  const table = state.tables.find(({ gameNumber }) => gameNumber === game)
  if (!table) return fail('tooLate')
  if (predictionBy(state, device, table) === player) return ok(state)
  if (isStillIn(state, device)) return fail('stillPlaying')
  if (!mayPredict(state, device, table)) return fail('noPrediction')
  const seat = table.players.indexOf(player)
  if (seat < 0 || table.match.game.places.includes(seat)) return fail('noSuchPlayer')

  const named = predictorAt(state, device) ? ok(state) : withWatcherNamed(state, device, tidyName(name))
  if (!named.ok) return named
  const by = must(predictorAt(named.value, device))
  return ok({ ...named.value, predictions: [...state.predictions, { game, by, player }] })
}

function withWatcherNamed(state: PartyState, device: string, name: string): Change {
  const fault = nameFault(name)
  if (fault) return fail(fault)
  const id = state.nextPlayerId
  const guestList = changeDevices(state.guestList, [device], { watcher: { id, name } })
  return ok({ ...state, guestList, nextPlayerId: id + 1 })
}

/** The most right comes first, and then whoever needed the fewest tries. */
const bestFirst = (a: Predictor, b: Predictor): number => b.right - a.right || a.made - b.made

/** Adds these to the evening's predictors, and gives the award to whoever is then best. */
export function withPredictors(evening: Evening, added: Predictor[]): Evening {
  if (added.length === 0) return evening
  const byId = new Map(evening.predictors?.map((predictor) => [predictor.id, predictor]))
  for (const predictor of added) {
    const { made = 0, right = 0 } = byId.get(predictor.id) ?? {}
    byId.set(predictor.id, { ...predictor, made: made + predictor.made, right: right + predictor.right })
  }
  const predictors = [...byId.values()].sort(bestFirst).slice(0, MOST_STANDINGS)
  const { id: player, right: size } = must(predictors[0])
  const kept = evening.awards.find(
    (award) => award.kind === 'prediction' && award.player === player && award.size === size,
  )
  const award = kept ?? { kind: 'prediction', player, size, game: evening.games + 1 }
  const others = evening.awards.filter(({ kind }) => kind !== 'prediction')
  return { ...evening, predictors, awards: size > 0 ? [...others, award] : others }
}

/** The tally of a finished game's predictions. */
export function judged({ predictions }: PartyState, table: TableState, loser: number): Predictor[] {
  return predictions
    .filter(({ game }) => game === table.gameNumber)
    .map(({ by, player }) => ({ ...by, made: 1, right: Number(player === loser) }))
}
