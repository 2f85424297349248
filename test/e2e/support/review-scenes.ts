import { normal } from '@core/bots/normal'
import { dealFor, playMatch } from '@core/bots/play-game'
import { presetRules } from '@core/rules/presets'
import { seededRandom } from '../../support/games'
import { button, takeTurn } from './player'

/** Plays as Normal does, but picks up when it could go out. */
function squanderer(sight) {
  const { own, seats } = sight.view
  const { hand, faceUp, faceDown } = seats[0]
  const isLast = hand + faceUp.length + faceDown === 1 && own.offer.play.length === 1
  return isLast && own.offer.pickUp ? { type: 'pickUp' } : normal(sight)
}

/** A short game that seat 0 lost, and that Normal would have won in its place. */
export function squanderedGame() {
  const play = (seed, bot) =>
    playMatch(
      dealFor(presetRules('tens-and-twos'), ['Fox', 'Otter'], seededRandom(seed)),
      [bot, normal],
      seededRandom(seed),
    )
  for (let seed = 0; ; seed++) {
    const match = play(seed, squanderer)
    const { step, places } = match.game
    if (step < 90 && places[0] === 1 && play(seed, normal).game.places[0] === 0) return match
  }
}

export const slips = (page) =>
  page.getByRole('list', { name: 'The moves that cost most' }).getByRole('button')

export async function reviewToEnd(page) {
  await button(page, 'Review').click()
  await page.getByText(/^Chance of winning, on what/).waitFor({ timeout: 120_000 })
  await slips(page).first().waitFor()
}

const reviewed = (then) => () => ({
  match: squanderedGame(),
  async act(page) {
    await reviewToEnd(page)
    await then?.(page)
  },
})

/** A review in a browser, in the form of `SCENES`. */
export const REVIEW_SCENES = {
  'review-list': reviewed(),
  'review-slip': reviewed((page) => slips(page).first().click()),
  'review-retry': reviewed(async (page) => {
    await slips(page).first().click()
    await button(page, 'Play from here').click()
    await button(page, 'Start over').waitFor()
  }),
  'review-retried': reviewed(async (page) => {
    await slips(page).first().click()
    await button(page, 'Play from here').click()
    while (await takeTurn(page));
  }),
}
