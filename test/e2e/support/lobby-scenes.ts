import { presetRules } from '@core/rules/presets'
import { partyOf } from '../../support/parties'
import { inTurn, positionWhere, TWO_DECK_PARTY } from '../../support/positions'
import { AWKWARD_NAMES, LONG_NAME, NAMES } from './names'
import { button, press } from './player'
import { asGuest } from './stage'

/** A party of this many as one of its guests sees it. All but the last `away` of them are connected. */
export function crowd(people, { guest = 0, away = 0, prepare, ...options } = {}) {
  const party = partyOf(people, options)
  prepare?.(party)
  const present = [...party.guests.keys()].filter((other) => other !== guest && other < people - away)
  return { party, present, ...(guest !== null && { preferences: asGuest(party.guests[guest]) }) }
}

const open = (name) => (page) => press(page, name)
const split = (party) => party.split()

async function typeWifi(page) {
  await press(page, 'Wi-Fi code')
  await page.getByRole('textbox', { name: 'Network name' }).fill('NET-5G-7F3A92')
  await page.getByRole('textbox', { name: 'Password' }).fill('k7Qm-92xP-4410-Zr8t')
}

async function showWifi(page) {
  await typeWifi(page)
  await press(page, 'Show the code')
  await page.getByRole('dialog').waitFor({ state: 'hidden' })
}

/** The screens of getting a seat and keeping it, in the form of `SCENES`. */
export const LOBBY_SCENES = {
  welcome: () => ({ as: 'newcomer', names: NAMES.slice(0, 3), present: [0] }),
  code: () => ({
    as: 'stranger',
    names: NAMES.slice(0, 3),
    async act(page) {
      await page.getByRole('textbox', { name: 'Table code' }).fill('aaaaaa')
      await button(page, 'Watch').click()
      await page.getByRole('alert').waitFor()
    },
  }),
  'welcome-back': () => ({
    as: 'newcomer',
    match: positionWhere('idiot', 3, inTurn),
    names: AWKWARD_NAMES,
    people: [1],
    name: LONG_NAME,
  }),
  'lobby-2': () => ({ names: NAMES.slice(0, 2) }),
  'lobby-5': () => ({
    rules: presetRules('four-down'),
    names: AWKWARD_NAMES.slice(0, 5),
    people: [1, 2, 3],
    present: [1, 3],
    characters: ['fox', 'hare', 'ibex'],
    fool: 1,
  }),
  'lobby-10-watcher': () => ({
    as: 'watcher',
    rules: TWO_DECK_PARTY,
    names: AWKWARD_NAMES,
    present: [0, 1, 2, 3],
    name: LONG_NAME,
  }),
  'lobby-1-watcher': () => ({ as: 'watcher', names: ['Ada'], characters: ['lynx'], present: [0] }),
  'lobby-5-watcher': () => ({
    as: 'watcher',
    names: ['Ada', LONG_NAME, 'Bo', 'Cy', 'Heron'],
    characters: ['fox', 'hare', 'otter'],
    people: [1, 2, 3],
    present: [0, 1, 3],
    fool: 1,
  }),
  'wifi-form': () => ({ names: NAMES.slice(0, 2), act: typeWifi }),
  'wifi-code': () => ({ names: NAMES.slice(0, 2), act: showWifi }),
  'nobody-can-join': () => ({
    names: NAMES.slice(0, 2),
    async act(page) {
      await press(page, 'Nobody can join?')
      await page.getByRole('dialog').getByRole('heading', { level: 3 }).waitFor()
    },
  }),
  'choose-character': () => ({
    as: 'newcomer',
    names: NAMES.slice(0, 3),
    present: [0],
    act: (page) => button(page, 'Choose a character').click(),
  }),
  'order-seats': () => ({
    rules: TWO_DECK_PARTY,
    names: AWKWARD_NAMES,
    present: [1, 2, 3],
    fool: 2,
    act: (page) => button(page, 'Order seats').click(),
  }),
  'fool-in-a-crowd': () => ({
    match: positionWhere(TWO_DECK_PARTY, 10, inTurn),
    characters: ['fox', 'hare', 'ibex'],
    people: [1, 2, 3],
    present: [1, 3],
    fool: 5,
  }),
  'lobby-one-too-many': () => ({
    rules: { ...presetRules('idiot'), handSize: 6, powers: { 2: 'reset', 7: 'lower' } },
    names: NAMES.slice(0, 4),
    present: [1, 2, 3],
    async act(page, openAnother) {
      const late = await openAnother()
      await late.getByRole('textbox').fill('Hare')
      await button(late, 'Join').click()
      await button(page, 'Split into tables').waitFor()
    },
  }),
  'lobby-6': () => crowd(6),
  'lobby-14': () => crowd(14, { away: 2 }),
  'lobby-14-guest': () => crowd(14, { guest: 8 }),
  'lobby-40': () => crowd(40, { bots: Array(10).fill('normal') }),
  'lobby-alone': () => crowd(1),
  'table-options': () => ({ ...crowd(3), act: open('Table options') }),
  'finals-option': () => ({
    ...crowd(14, { settings: { goal: { games: 3 }, finals: true } }),
    act: open(/^Evening:/),
  }),
  'players-by-table': () => ({ ...crowd(14, { prepare: split }), act: open('Players and table') }),
  'welcome-to-a-round': () => ({ as: 'newcomer', ...crowd(40, { guest: null, away: 14, prepare: split }) }),
  claim: () => ({
    match: positionWhere('idiot', 3, inTurn),
    names: AWKWARD_NAMES,
    people: [1, 2],
    async act(page, openAnother) {
      for (const seat of [0, 1]) {
        const asker = await openAnother()
        await asker.getByRole('textbox').fill('Hare')
        await asker.getByRole('button', { name: /^I am/ }).first().click()
        await (seat === 0 ? button(page, 'Give it back').click() : button(page, 'Rules').click())
      }
      await button(page, 'Refuse').waitFor()
    },
  }),
  'locked-watcher': () => ({
    as: 'watcher',
    names: NAMES.slice(0, 3),
    present: [0],
    settings: { locked: true },
  }),
}
