// What is hidden is decided here, from the whole game. Asking `view.ts` would excuse whatever it leaks.
import { shuffled } from '@core/base/random'
import { advance, begin } from '@core/engine/match'

/** Every event happens in front of everyone, except that only the player who draws sees the cards. */
const asWitnessed = (event, seat) =>
  event.type === 'drew' && event.seat !== seat ? { ...event, cards: null } : event

/** What a person in `seat` learns from the latest step: its events, their own hand and the face-up cards. */
function witnessed({ game, history }, seat) {
  const events = history.at(-1).map((event) => asWitnessed(event, seat))
  return JSON.stringify([events, game.seats[seat].hand, game.seats.map(({ faceUp }) => faceUp)])
}

/** The deck, every face-down card and the other hands. Some of these may have been seen on their way there. */
function outOfSight({ deck, seats }, seat) {
  return [
    ...deck,
    ...seats.flatMap(({ hand, faceDown }, other) => [...faceDown, ...(other === seat ? [] : hand)]),
  ]
}

/** Yields a record's game after the deal and after each move, for as long as the moves are legal. */
function* stepsOf(record) {
  let match = begin(record)
  yield match
  for (const move of record.moves) {
    const next = advance(match, move)
    if (!next.ok) return
    yield (match = next.value)
  }
}

/** A second real game, with the same moves, in which the cards that `seat` cannot know have changed places. */
export function twinOf(match, seat, random) {
  const { record } = match
  const known = Array.from(stepsOf(record), (step) => witnessed(step, seat))

  function lookalike(deck) {
    for (const step of stepsOf({ ...record, deck })) {
      if (witnessed(step, seat) !== known[step.game.step]) return null
      if (step.game.step === match.game.step) return step
    }
    return null
  }

  // Two at a time, since some swaps show: a chance card no longer fits, or someone else has the lead.
  const hidden = new Set(outOfSight(match.game, seat))
  const places = shuffled(
    [...record.deck.keys()].filter((place) => hidden.has(record.deck[place])),
    random,
  )
  let twin = match
  while (places.length >= 2) {
    const [a, b] = places.splice(0, 2)
    const { deck } = twin.record
    twin = lookalike(deck.with(a, deck[b]).with(b, deck[a])) ?? twin
  }
  return twin
}
