import { partyOf } from '../../support/parties'
import { button } from './player'
import { asGuest } from './stage'

/** The party for `serveStaged`, with everyone else connected, and the preferences of this guest's browser. */
const seenBy = (party, guest) => ({
  party,
  present: [...party.guests.keys()].filter((index) => party.guests[index] !== guest),
  preferences: asGuest(guest),
})

const isOut = ({ view: { game } }) => game.phase === 'play' && game.places.includes(game.own.seat)

/** A round in which a guest who is not the owner is out at a table that plays on. */
export async function roundWithSomeoneOut(people) {
  const party = partyOf(people, { preset: 'classic' })
  party.split()
  const others = party.guests.filter((guest) => guest !== party.owner)
  await party.playUntil(() => others.some(isOut))
  return seenBy(party, others.find(isOut))
}

export function dealt(people) {
  const party = partyOf(people, { preset: 'idiot' })
  party.split()
  return seenBy(party, party.owner)
}

function finalsDealt(people) {
  const party = partyOf(people, { preset: 'idiot', settings: { goal: { games: 1 }, finals: true } })
  party.split()
  party.finishRound()
  party.split()
  return seenBy(
    party,
    party.guests.find(({ view }) => view.round.own === view.round.tables),
  )
}

const tableButton = (page) => page.getByRole('navigation').getByRole('button', { name: /^Table \d/ })
export const tables = (page) => page.getByRole('list', { name: 'Tables' })
export const faces = (page) => page.getByRole('group', { name: 'Who will lose?' }).getByRole('button')

export async function openTables(page) {
  await tableButton(page).click()
  await tables(page).waitFor()
}

export async function watchAnother(page) {
  await button(page, 'Other tables').click()
  await tables(page).locator('button.glance:not([aria-current])').first().click()
  await button(page, 'Back to your table').waitFor()
}

const whenOut = (people, act) => async () => ({ ...(await roundWithSomeoneOut(people)), act })
const panel = (page) => button(page, 'Other tables').waitFor()
const call = (page) => page.locator('.table-call').waitFor()

/** The screens of those who play at one of several tables, or have no cards to play, in the form of `SCENES`. */
export const WATCHING_SCENES = {
  'table-call': () => ({ ...dealt(14), tips: true, act: call }),
  'table-call-final': () => ({ ...finalsDealt(40), act: call }),
  'out-6': whenOut(6, panel),
  'out-14': whenOut(14, panel),
  'other-table': whenOut(14, watchAnother),
  'tables-40': whenOut(40, openTables),
  'bar-menu': () => ({ ...dealt(6), act: (page) => button(page, 'Table menu').click() }),
  'tables-owner': () => ({ ...dealt(14), act: openTables }),
  predict: whenOut(14, async (page) => {
    await faces(page).first().click()
    await button(page, 'Predict').waitFor()
  }),
}
