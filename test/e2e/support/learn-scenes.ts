import { galleryRules } from '@core/rules/gallery'
import { presetRules } from '@core/rules/presets'
import { inTurn, positionWhere } from '../../support/positions'
import { joinAs, line, takeLesson } from './lesson'
import { NAMES } from './names'
import { button, byPointer, hand, press } from './player'

const lesson = (rules, until) => ({
  rules,
  names: NAMES.slice(0, 2),
  preferences: { botSpeed: 'instant' },
  async act(page) {
    await button(page, 'Learn to play').click()
    await line(page).waitFor()
    await takeLesson(page, { until, hands: byPointer() })
  },
})

/** The screens that teach, in the form of `SCENES`. */
export const LEARN_SCENES = {
  'lobby-guest': () => ({
    as: 'newcomer',
    names: NAMES.slice(0, 3),
    present: [0],
    async act(page) {
      await joinAs(page, 'Noor')
      await button(page, 'Learn to play').waitFor()
    },
  }),
  'lesson-start': () => lesson(presetRules('tens-and-twos'), /aim/),
  'lesson-stuck': () => lesson(presetRules('idiot'), /Picking up puts|Draw a card/),
  'lesson-power': () => lesson(galleryRules('shithead'), /burn the pile/),
  'lesson-end': () => lesson(presetRules('tens-and-twos')),
  'held-card': () => ({
    match: positionWhere('party', 3, (view) => inTurn(view) && view.own.hand.some(([rank]) => rank === 'T')),
    async act(page) {
      await hand(page).last().click({ button: 'right' })
      await page.getByRole('tooltip').waitFor()
    },
  }),
  'assisted-seat': () => ({
    match: positionWhere('classic', 3, inTurn),
    present: [1, 2],
    async act(page) {
      await press(page, 'Players and table')
      await button(page, `Hints and no timer for ${NAMES[1]}`).click()
      await page.getByRole('dialog').getByText('Hints, no timer').waitFor()
    },
  }),
}
