import { partyOf } from '../../support/parties'
import { button, standings } from './player'
import { asGuest } from './stage'

/** A party after so many whole rounds. */
export function afterRounds(people, rounds, { settings, bots } = {}) {
  const party = partyOf(people, { preset: 'classic', settings, bots })
  for (let round = 0; round < rounds; round++) {
    party.split()
    party.finishRound()
  }
  return party
}

/** A party in one more round, in which only this guest's table has finished. */
export function withOwnTableOver(party, guest) {
  party.split()
  party.owner.ask({ type: 'callTime', table: party.guests[guest].view.round.own })
  return party
}

/** What to stage for one guest's browser. Everyone else is connected, but for those in `without`. */
export const seenBy = (party, guest, without = []) => ({
  party,
  present: [...party.guests.keys()].filter((other) => other !== guest && !without.includes(other)),
  preferences: asGuest(party.guests[guest]),
})

const scene = (party, guest, act = (page) => standings(page).waitFor()) => ({ ...seenBy(party, guest), act })
const FINALS = { goal: { games: 2 }, finals: true }

/** Ends an evening, and stops its finale at the step with these words. */
const revealing = (words) => () =>
  scene(afterRounds(14, 2), 0, async (page) => {
    for (const name of ['End the evening', 'End it']) await button(page, name).click()
    await button(page, 'Next').waitFor()
    // Only the finale waits for more than a second at a time.
    await page.evaluate(() => {
      const { setTimeout } = window
      window.setTimeout = (act, ms) => (ms > 1000 ? 0 : setTimeout(act, ms))
    })
    do await button(page, 'Next').click()
    while (!(await page.getByText(words).isVisible()))
  })

/** The ends of rounds and of evenings, in the form of `SCENES`. */
export const RESULTS_SCENES = {
  'round-playing-40': () => scene(withOwnTableOver(afterRounds(40, 1), 20), 20),
  'round-over-6': () => scene(afterRounds(6, 1), 0),
  'round-over-40': () => scene(afterRounds(40, 2, { bots: Array(10).fill('normal') }), 0),
  'finals-due-14': () => scene(afterRounds(14, 2, { settings: FINALS }), 0),
  'finale-award': revealing('Biggest bonfire'),
  'finale-loser': revealing('The evening’s loser'),
  'finale-second': revealing('In second place'),
  'finale-14': () => scene(afterRounds(14, 2, { settings: { goal: { games: 2 } } }), 5),
  'finale-40': () => scene(afterRounds(40, 3, { settings: FINALS, bots: Array(10).fill('normal') }), 0),
  'head-to-head': () =>
    scene(afterRounds(14, 3, { settings: FINALS }), 5, async (page) => {
      await button(page, 'Head to head').click()
      await page.getByRole('table', { name: 'Head to head' }).waitFor()
    }),
}
