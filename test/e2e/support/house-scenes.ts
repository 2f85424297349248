import { galleryRules } from '@core/rules/gallery'
import { presetRules } from '@core/rules/presets'
import { inTurn, positionWhere, TWO_DECK_PARTY } from '../../support/positions'
import { AWKWARD_NAMES, NAMES } from './names'
import { button, usableCards } from './player'

export const answer = (page, words) =>
  page.getByRole('dialog').getByRole('button', { name: new RegExp(`^${words}`) })
/** By key: what is clicked next is scrolled to the same spot at once, and would pass for half of a double tap. */
export const unfold = (page, title) => page.locator('summary', { hasText: title }).press('Enter')

export const NO_GOING_OUT = { ...presetRules('classic'), notLast: ['2', 'T', 'A'] }

const MANY_POWERS = {
  ...presetRules('classic'),
  powers: {
    2: 'reset',
    5: ['lower', 'wild'],
    8: ['lower', 'skip', 'reverse', 'wild'],
    9: 'again',
    T: 'burn',
  },
  notOn: { T: ['5', '8'], 8: ['9'] },
  notLast: ['2', '8'],
}

const editing = (rules, ...names) => ({
  names: NAMES.slice(0, 2),
  rules,
  async act(page) {
    await button(page, 'House rules').click()
    for (const [role, name] of names) await page.getByRole(role, { name }).first().click()
  },
})

const answering = (...answers) => ({
  names: NAMES.slice(0, 2),
  async act(page) {
    await button(page, 'Your rules in 8 questions').click()
    for (const words of answers) await answer(page, words).press('Enter')
  },
})

/** The screens that house rules bring, in the form of `SCENES`. */
export const HOUSE_SCENES = {
  editor: () => editing(presetRules('party')),
  'editor-conflict': () => editing(presetRules('party'), ['tab', /^Jokers/], ['button', /^See-through/]),
  'editor-rare': () => ({
    ...editing(presetRules('idiot')),
    async act(page) {
      await button(page, 'House rules').click()
      await unfold(page, 'Less common options')
      await page.getByRole('switch', { name: /^Quick draw/ }).scrollIntoViewIfNeeded()
    },
  }),
  'questions-name': () => answering(),
  'questions-pair': () => answering('Shithead'),
  'questions-rank': () => answering('Palace', 'Next'),
  'questions-swap': () => answering('Idiot', ...Array(4).fill('Next')),
  'questions-pick-up': () => answering('Idiot', ...Array(5).fill('Next')),
  'questions-loser': () => answering('Idiot', ...Array(6).fill('Next')),
  'questions-done': () =>
    answering('Shithead', 'Next', '7s force lower', 'Next', '3s are see-through', 'Next', 'Next', 'Next'),
  'start-card': () => ({
    match: positionWhere(
      { ...presetRules('tens-and-twos'), startCard: true },
      3,
      (view) => inTurn(view) && view.step === 0 && view.underDeck?.length === 2,
    ),
  }),
  gallery: () => ({
    names: NAMES.slice(0, 2),
    rules: galleryRules('danish'),
    act: (page) => button(page, 'Danish. More rule sets').click(),
  }),
  'lobby-gallery': () => ({ names: NAMES.slice(0, 3), rules: galleryRules('zweeds-pesten') }),
  'pick-4': () => ({
    match: positionWhere(galleryRules('jokers-gift'), 4, (view) => view.own.offer.pick),
    tips: true,
  }),
  'pick-10': () => ({
    match: positionWhere({ ...TWO_DECK_PARTY, powers: { A: 'target' } }, 10, (view) => view.own.offer.pick),
    names: AWKWARD_NAMES,
  }),
  'many-powers': () => ({
    match: positionWhere(
      MANY_POWERS,
      3,
      ({ own, pile }) =>
        own.offer.barred && own.offer.play.length > 1 && own.hand.length > 5 && pile.length > 2,
    ),
    tips: true,
  }),
  stranding: () => ({
    match: positionWhere(NO_GOING_OUT, 3, ({ own }) => own.offer.wouldStrand && own.hand.length === 1),
    act: (page) => usableCards(page).click(),
  }),
  'keep-rules': () => ({
    match: positionWhere(MANY_POWERS, 3, inTurn),
    async act(page) {
      for (const name of ['Rules', 'Keep these rules']) await button(page, name).click()
    },
  }),
}
