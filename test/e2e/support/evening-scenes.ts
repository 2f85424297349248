import { normal } from '@core/bots/normal'
import { dealFor, playMatch } from '@core/bots/play-game'
import { withGame } from '@core/party/evening'
import { newEvening } from '@core/party/shared/evening'
import { emptyParty } from '@core/party/state'
import { presetRules } from '@core/rules/presets'
import { seededRandom } from '../../support/games'
import { inTurn, positionWhere, TWO_DECK_PARTY } from '../../support/positions'
import { AWKWARD_NAMES, NAMES } from './names'
import { button, standings } from './player'

/** A table of bots and seat 0 at the end of its fourth game. The last seat missed the first. */
function afterFourGames(names, rules, goal) {
  const everyone = names.map((name, seat) => ({
    id: seat + 1,
    name,
    kind: seat ? 'bot' : 'person',
    level: 'normal',
  }))
  let [evening, match] = [newEvening(), null]
  for (let game = 0; game < 4; game++) {
    const seats = game === 0 ? everyone.slice(0, -1) : everyone
    const random = seededRandom(game)
    match = playMatch(
      dealFor(rules, names.slice(0, seats.length), random),
      seats.map(() => normal),
      random,
    )
    const table = { players: seats.map(({ id }) => id), match }
    evening = withGame({ ...emptyParty('staged', 'serve', ''), evening, seats }, table).evening
  }
  return { match, evening, names, settings: { goal }, act: (page) => standings(page).waitFor() }
}

const four = (goal) => afterFourGames(NAMES.slice(0, 4), presetRules('tens-and-twos'), goal)
const thenPress = (scene, ...names) => ({
  ...scene,
  async act(page) {
    for (const name of names) await page.getByRole('button', { name }).click()
    await standings(page).last().waitFor()
  },
})

/** The screens of an evening, in the form of `SCENES`. */
export const EVENING_SCENES = {
  standings: () => four(),
  'podium-4': () => four({ games: 4 }),
  'podium-10': () => ({ ...afterFourGames(AWKWARD_NAMES, TWO_DECK_PARTY, { games: 4 }), as: 'watcher' }),
  'evening-options': () => thenPress(four({ points: 50 }), 'Change rules or players', 'Evening:'),
  away: () => ({
    names: NAMES.slice(0, 3),
    people: [1],
    vanished: [2],
    async act(page) {
      await button(page, 'Start game').click()
      await button(page, 'Deal them in').waitFor()
    },
  }),
  react: () => ({
    match: positionWhere('idiot', 3, inTurn),
    settings: { hints: true },
    async act(page) {
      for (const name of ['Pause', 'React']) await button(page, name).click()
      await button(page, 'Smug').waitFor()
    },
  }),
}
