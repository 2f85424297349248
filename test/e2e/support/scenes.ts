import { setsOf } from '@core/rules/cards'
import {
  fortyCardHand,
  inTurn,
  onLastBlindCard,
  positionWhere,
  TWO_DECK_PARTY,
  unevenFortunes,
} from '../../support/positions'
import { BACKUP_SCENES } from './backup-scenes'
import { EVENING_SCENES } from './evening-scenes'
import { HOUSE_SCENES } from './house-scenes'
import { LEARN_SCENES } from './learn-scenes'
import { LOBBY_SCENES } from './lobby-scenes'
import { AWKWARD_NAMES, NAMES } from './names'
import { button, cardIn, press, results, usableCards } from './player'
import { REGULARS_SCENES } from './regulars-scenes'
import { RESULTS_SCENES } from './results-scenes'
import { REVIEW_SCENES } from './review-scenes'
import { WATCHING_SCENES } from './watching-scenes'

const midGame = (view) =>
  inTurn(view) && view.pile.length >= 5 && view.demand && view.own.offer.play.length > 0
const lastMove = (view, game) =>
  inTurn(view) &&
  view.own.offer.play.length === 1 &&
  view.seats[0].faceDown === 0 &&
  game.seats[0].hand.length === 1
const open = (name) => (page) => press(page, name)
const look = (name) => async (page) => {
  await press(page, name)
  await page.getByRole('dialog').waitFor()
}
const finish = async (page) => {
  await usableCards(page).first().click()
  await results(page).waitFor()
}

/**
 * Every screen that a browser can show, as a table to stage and what to do there. `as` is seat 0 unless it is
 * a `watcher`, a `newcomer`, or a `stranger` who has no code. Screenshots, layout checks and accessibility checks all walk this list.
 */
export const SCENES = {
  ...LOBBY_SCENES,
  ...BACKUP_SCENES,
  ...HOUSE_SCENES,
  ...EVENING_SCENES,
  ...RESULTS_SCENES,
  ...REGULARS_SCENES,
  ...LEARN_SCENES,
  ...REVIEW_SCENES,
  ...WATCHING_SCENES,
  hint: () => ({
    match: positionWhere('idiot', 4, midGame),
    settings: { hints: true },
    async act(page) {
      await press(page, 'Hint')
      await page.getByRole('note').waitFor()
    },
  }),
  'arrange-choose': () => ({
    match: positionWhere('four-down', 4, (view) => view.seats[1].arranged),
    tips: true,
  }),
  'arrange-stack': () => ({
    match: positionWhere('idiot', 2, (view) => view.phase === 'setup' && setsOf(view.own.hand).length === 5),
    present: [1],
  }),
  'play-2': () => ({
    match: positionWhere('idiot', 2, (view) => inTurn(view) && view.own.offer.draw && view.own.offer.arrange),
    tips: true,
  }),
  'play-4': () => ({
    match: positionWhere(
      'tens-and-twos',
      4,
      (view) =>
        midGame(view) &&
        view.burned > 0 &&
        view.deck > 0 &&
        view.own.hand.length > 5 &&
        view.own.offer.play.length > 2,
    ),
  }),
  'play-3-tip': () => ({ match: positionWhere('tens-and-twos', 3, midGame), tips: true }),
  'play-5': () => ({
    match: positionWhere('tens-and-twos', 5, (view) => midGame(view) && view.own.hand.length === 12),
    names: AWKWARD_NAMES,
    people: [1, 2, 3],
    present: [1, 3],
    settings: { turnSeconds: 120 },
    tips: true,
  }),
  'play-10': () => ({
    match: positionWhere(TWO_DECK_PARTY, 10, (view) => midGame(view) && view.burned > 0),
    names: AWKWARD_NAMES,
    present: [1, 2, 3],
  }),
  waiting: () => ({
    match: positionWhere('four-down', 4, (view) => view.turn === 1 && view.pile.length > 3),
    names: AWKWARD_NAMES,
    present: [1],
    settings: { turnSeconds: 120 },
    tips: true,
  }),
  'large-print': () => ({ ...SCENES['play-5'](), tips: false, preferences: { largePrint: true } }),
  'hand-40': () => ({ match: fortyCardHand(5), tips: true }),
  set() {
    const triple = (cards) => setsOf(cards).find((set) => set.length === 3)
    const match = positionWhere(
      'idiot',
      3,
      (view) => triple(view.own.offer.play) && !view.demand && view.own.hand.length < 10 && view.deck > 0,
    )
    return { match, act: (page) => cardIn(page, 'Your hand', triple(match.game.seats[0].hand)[0]).click() }
  },
  refusal() {
    const match = positionWhere(
      'four-down',
      3,
      (view) => midGame(view) && view.own.offer.whyNot.hand === 'tooLow',
    )
    const low = match.game.seats[0].hand.toSorted().find((card) => /[3-9]/.test(card[0]))
    return { match, act: (page) => cardIn(page, 'Your hand', low).click({ force: true }) }
  },
  'quick-draw': () => ({
    match: positionWhere('tens-and-twos', 3, (view) => view.own.offer.quickDraw.length > 0),
    present: [1],
  }),
  'face-up': () => ({
    match: positionWhere('four-down', 4, (view) => midGame(view) && view.own.offer.zone === 'faceUp'),
  }),
  'face-up-penalty': () => ({
    match: positionWhere(
      'tens-and-twos',
      2,
      (view) => view.own.offer.pickUp?.faceUpCard === 'required' && setsOf(view.seats[0].faceUp).length === 3,
    ),
    act: open('Pick up'),
  }),
  'face-down': () => ({
    match: positionWhere('tens-and-twos', 3, (view) => view.own.offer.flip && view.demand),
    tips: true,
  }),
  fortunes: () => ({ as: 'watcher', match: unevenFortunes(), present: [0] }),
  'fortunes-seated': () => ({ match: unevenFortunes() }),
  'last-card': () => ({ match: positionWhere('tens-and-twos', 4, onLastBlindCard) }),
  pile: () => ({ match: unevenFortunes(), act: look('Look through the pile') }),
  'watch-2': () => ({ as: 'watcher', match: positionWhere('four-down', 2, midGame), present: [0] }),
  'watch-5': () => ({
    as: 'watcher',
    match: positionWhere('tens-and-twos', 5, (view) => midGame(view) && view.burned > 0),
    present: [0],
  }),
  'watch-10': () => ({
    as: 'watcher',
    match: positionWhere(TWO_DECK_PARTY, 10, (view) => midGame(view) && view.direction === -1),
    names: AWKWARD_NAMES,
    settings: { turnSeconds: 120 },
    present: [0, 1, 2, 3],
  }),
  'end-3': () => ({ match: positionWhere('tens-and-twos', 3, lastMove), act: finish }),
  'end-10': () => ({
    match: positionWhere(
      TWO_DECK_PARTY,
      10,
      (view, game) => lastMove(view, game) && view.places.length === 8,
    ),
    names: AWKWARD_NAMES,
    act: finish,
  }),
  rules: () => ({ match: positionWhere('party', 3, midGame), act: open('Rules') }),
  settings: () => ({ match: positionWhere('idiot', 3, midGame), act: look('Settings') }),
  keys: () => ({ match: positionWhere('idiot', 3, midGame), act: (page) => page.keyboard.press('?') }),
  moves: () => ({
    match: positionWhere('party', 3, (view) => midGame(view) && view.step > 30),
    act: open('Show earlier moves'),
  }),
  players: () => ({
    match: positionWhere('party', 4, midGame),
    names: AWKWARD_NAMES,
    people: [1, 2],
    present: [1],
    act: open('Players and table'),
  }),
}

export async function openScene(sceneName, { serveStaged, openBrowser }, { theme, ...options } = {}) {
  const { as, act, tips = false, preferences, names = NAMES, ...staging } = await SCENES[sceneName]()
  const serve = await serveStaged({ ...staging, names: names.slice(0, staging.match?.game.seats.length) })
  const page = await openBrowser(as === 'stranger' ? (await serve.otherDevice()).url : serve.lanUrl, {
    seat: as ? undefined : 0,
    preferences: { tips, theme, ...preferences },
    ...options,
  })
  if (as === 'watcher') await button(page, 'Watch').click()
  await button(page, as === 'newcomer' || as === 'stranger' ? 'Watch' : 'Rules').waitFor()
  await act?.(page, async () => openBrowser(`${(await serve.otherDevice()).url}/#code=${serve.code}`))
  return page
}

/** Resolves once the page is drawn for this size and nothing is on its way anywhere. */
export async function resize(page, size) {
  await page.setViewportSize(size)
  await page.evaluate(async () => {
    await document.fonts.ready
    // What follows a moving card, such as "How many?", catches up only once that has stopped, and may then move itself.
    for (let round = 0, hasMoved = false; round < 2 || hasMoved; round++) {
      hasMoved = false
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
      for (const motion of document.getAnimations()) {
        const { iterations, delay, duration } = motion.effect.getTiming()
        hasMoved ||= motion.playState === 'running'
        if (iterations !== Infinity) motion.finish()
        else {
          // Held at its furthest, so that what is measured does not depend on when.
          motion.pause()
          motion.currentTime = delay + duration - 1
        }
      }
    }
  })
}
