import { cardCount } from '@core/engine/game'
import { CHARACTERS } from '@core/party/shared/characters'
import { tableFile } from '@main/storage/saved-table'
import { Client } from '../../support/client'
import { partyOf } from '../../support/parties'
import { startServe } from '../../support/serve'
import { button, standings } from './player'
import { withRegulars } from './regulars-scenes'

const TELEVISION = { width: 1920, height: 1080 }

/** A party that has played so many rounds of five, at which most people have chosen a character. */
export function partyAfter(people, rounds, { settings, ...options } = {}) {
  const room = partyOf(people, { settings: { goal: { games: 5 }, ...settings }, ...options })
  for (const [index, guest] of room.guests.entries())
    if (index % 7 !== 6) guest.ask({ type: 'dress', character: CHARACTERS[index % CHARACTERS.length] })
  for (let round = 0; round < rounds; round++) {
    room.split()
    room.finishRound()
  }
  return room
}

/** Plays on until some table's state passes the test. */
async function dealt(room, isFarEnough = () => true) {
  room.split()
  await room.playUntil(({ tables }) => tables.some(({ match }) => isFarEnough(match.game)))
  return room
}

const isDownTo = (cards) => (game) => game.seats.some((seat) => cardCount(seat) <= cards)
const heading = (name) => (page) => page.getByRole('heading', { name }).first().waitFor()

/** A real `serve` that resumes this party, with all its guests connected. */
export async function serveParty(room, { newDataDir, undo }, fill) {
  const dataDir = newDataDir()
  fill?.(dataDir)
  tableFile(dataDir, 'serve', () => {}).write({ state: room.party.state, port: null })
  const serve = await startServe({ dataDir })
  undo(() => serve.stop())
  const guests = []
  for (const { token } of room.guests) guests.push(await Client.greet(`127.0.0.1:${serve.port}`, token))
  return { ...serve, guests }
}

export async function watchOnTelevision(serve, openBrowser, options) {
  const page = await openBrowser(serve.url, { viewport: TELEVISION, ...options })
  await button(page, 'Watch').click()
  await button(page, 'Leave').waitFor()
  return page
}

const TEN_BOTS = Array(10).fill('normal')
const results = (room) => ({ room, act: (page) => standings(page).waitFor() })
const glance = async (room) => ({
  room: await dealt(room, (game) => game.phase === 'play' && isDownTo(5)(game)),
  act: heading(/playing$/),
})

/** A television's own screens. Each gives a party, and what to wait for. */
export const TELEVISION_SCENES = {
  'television-lobby-6': () => ({ room: partyAfter(6, 0) }),
  'television-lobby-14': () => ({ room: partyAfter(14, 0) }),
  'television-regulars': () => ({
    room: partyAfter(6, 0),
    fill: withRegulars,
    act: (page) => page.getByText('Reigning champion').waitFor(),
  }),
  'television-lobby-50': () => ({ room: partyAfter(40, 0, { bots: TEN_BOTS }) }),
  'television-seating-14': async () => ({
    room: await dealt(partyAfter(14, 0)),
    act: heading('Find your table'),
  }),
  'television-round-6': () => glance(partyAfter(6, 4)),
  'television-round-40': () => glance(partyAfter(40, 2)),
  'television-climax-14': async () => ({
    room: await dealt(partyAfter(14, 4), isDownTo(1)),
    act: (page) => page.locator('.game-table').waitFor(),
  }),
  'television-finals-14': async () => ({
    room: await dealt(partyAfter(14, 2, { settings: { goal: { games: 2 }, finals: true } })),
    act: (page) => page.locator('.announcement').waitFor(),
  }),
  'television-results-6': () => results(partyAfter(6, 2)),
  'television-results-14': () => results(partyAfter(14, 2)),
  'television-results-50': () => results(partyAfter(40, 2, { bots: TEN_BOTS })),
  'television-finale-40': () => results(partyAfter(40, 2, { settings: { goal: { games: 2 } } })),
}

export async function openTelevisionScene(name, { openBrowser, ...fixtures }, options) {
  const { room, act, fill } = await TELEVISION_SCENES[name]()
  const page = await watchOnTelevision(await serveParty(room, fixtures, fill), openBrowser, options)
  await act?.(page)
  return page
}
