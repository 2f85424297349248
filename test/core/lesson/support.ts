import { expect } from 'vitest'
import { apply } from '@core/engine/apply'
import { playerView } from '@core/engine/view'
import { Lesson } from '@core/lesson/lesson'
import { PUPIL, TUTOR } from '@core/lesson/setup'
import { heightOf, without } from '@core/rules/cards'
import { GALLERY_IDS, galleryRules } from '@core/rules/gallery'
import { fullDeck } from '@core/rules/options'
import { powersOf } from '@core/rules/powers'
import { PRESET_IDS, presetRules } from '@core/rules/presets'
import { unwrap } from '../../support/games'

export const SHIPPED = [
  ...PRESET_IDS.map((id) => [id, presetRules(id)]),
  ...GALLERY_IDS.map((id) => [id, galleryRules(id)]),
]

/** Plays a lesson through the engine. `stray` may give a move of the pupil's in place of the suggested one. */
export function takeLesson(dealt, stray = () => null) {
  const lesson = new Lesson(dealt)
  const steps = []
  let { game } = dealt
  while (game.phase !== 'over' && steps.length < 400) {
    const { line, suggestion } = lesson
    const theirs = lesson.tutorMove(game)
    const chosen = theirs ?? stray(playerView(game, PUPIL), line) ?? suggestion
    const move = { ...chosen, seat: theirs ? TUTOR : PUPIL }
    const stacked = lesson.stackedFor(game, move)
    const outcome = unwrap(apply(stacked, move))
    lesson.observe(move, outcome)
    steps.push({ line, move, before: game, stacked, ...outcome })
    game = outcome.game
  }
  return { game, steps, own: steps.filter(({ move }) => move.seat === PUPIL), learned: lesson.learned }
}

export const topicsOf = ({ own }) => own.map(({ line }) => line.rank ?? line.topic)

const everyCard = ({ deck, pile, burned, seats }) => [
  ...[deck, pile, burned].flat(),
  ...seats.flatMap(({ hand, faceUp, faceDown }) => [hand, faceUp, faceDown].flat()),
]

/** What each line claims, put to the engine. `did` says whether the suggested move brings about an event. */
const CLAIMS = {
  arrange: ({ offer }) => offer.arrange !== null,
  lead: ({ offer }) => offer.zone === 'hand',
  stuck: ({ offer }) => offer.play.length === 0 && !offer.flip,
  higher: ({ view, line }) =>
    view.demand.or === 'higher' && heightOf(line.move.cards[0][0]) >= heightOf(view.demand.rank),
  set: ({ line }) => line.move.cards.length > 1,
  refill: ({ did }) => did({ type: 'drew' }),
  fourOfAKind: ({ did }) => did({ type: 'burned', by: 'fourOfAKind' }),
  faceUp: ({ offer, view }) => offer.zone === 'faceUp' && view.own.hand.length === 0,
  faceUpToHand: ({ offer, view }) => offer.zone === 'hand' && view.seats[PUPIL].faceUp.length === 0,
  faceDown: ({ offer }) => offer.flip,
  flipAgain: ({ offer }) => offer.flip,
  lastCard: ({ offer, view }) => offer.flip && view.seats[PUPIL].faceDown === 1,
  power: ({ view, line }) =>
    line.move.cards[0][0] === line.rank && powersOf(view.rules, line.rank).length > 0,
}

/** Every line is true and its move legal, nothing that the pupil can see is ever restacked, and no card is made up. */
export function expectHonest({ steps }) {
  for (const { line, move, before, stacked } of steps) {
    const view = playerView(before, PUPIL)
    expect(playerView(stacked, PUPIL)).toEqual(view)
    expect(without(everyCard(stacked), fullDeck(before.rules))).toEqual([])
    if (move.seat !== PUPIL) {
      if (before.phase === 'play') expect(line?.topic ?? 'played').toBe('played')
      continue
    }
    const { events } = unwrap(apply(before, { ...line.move, seat: PUPIL }))
    const did = (wanted) =>
      events.some((event) => Object.keys(wanted).every((key) => event[key] === wanted[key]))
    expect(CLAIMS[line.topic]?.({ view, offer: view.own.offer, line, did }) ?? true, line.topic).toBe(true)
  }
}
