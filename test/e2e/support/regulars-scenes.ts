import { fiveSundays, playEvening } from '../../support/evenings'
import { GUEST_NAMES, partyOf } from '../../support/parties'
import { button, press } from './player'
import { seenBy } from './results-scenes'

const book = (page) => page.getByRole('table', { name: 'Regulars' })

export function withRegulars(dataDir) {
  playEvening(dataDir, { on: '2025-11-30', names: GUEST_NAMES.slice(20, 34), games: 2 })
  fiveSundays(dataDir)
}

const inLobby = (act) => () => ({ names: ['Ann', 'Otter'], fill: withRegulars, act })

/** The party's first game has just been lost, by the guest whose screen is shown. */
function afterLoss() {
  const party = partyOf(4, { settings: { forfeits: { list: 'pub', triggers: [] } } })
  party.owner.ask({ type: 'start' })
  party.finishRound()
  const [{ player }] = party.party.state.forfeits
  const guest = party.guests.findIndex(({ view }) => view.you.id === player)
  return { ...seenBy(party, guest), act: (page) => page.getByRole('region', { name: 'Forfeit' }).waitFor() }
}

async function turnOnForfeits(page) {
  await press(page, 'Table options')
  await page.getByRole('switch', { name: /^Forfeits/ }).click()
  await page.getByRole('switch', { name: 'A failed last flip' }).click()
}

/** The book of regulars and forfeits, in the form of `SCENES`. */
export const REGULARS_SCENES = {
  'regulars-welcome': () => ({ ...inLobby((page) => button(page, 'Bob').waitFor())(), as: 'newcomer' }),
  'regulars-lobby': inLobby((page) => page.getByText('Reigning champion').waitFor()),
  'regulars-book': inLobby(async (page) => {
    await press(page, 'Regulars')
    await book(page).waitFor()
  }),
  'regulars-person': inLobby(async (page) => {
    await press(page, 'Regulars')
    await book(page).getByRole('button').nth(3).click()
  }),
  'forfeit-options': inLobby(turnOnForfeits),
  'forfeit-list': inLobby(async (page) => {
    await turnOnForfeits(page)
    await page.getByRole('radio', { name: 'Our own' }).click()
    await page.getByRole('textbox').fill('Do the washing-up\nWalk the dog')
  }),
  'forfeit-own': afterLoss,
  'forfeit-in-play'() {
    const scene = afterLoss()
    scene.party.owner.ask({ type: 'start' })
    return scene
  },
}
