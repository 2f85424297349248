import { BookFiles } from '@main/storage/regulars'
import { fiveSundays } from '../../support/evenings'
import { button } from './player'
import { PUZZLE_SCENES } from './puzzle-scenes'
import { stageHistory } from './stage'

const open = (name) => (page) => button(page, name).click()

/** Every screen that only the app has. Each step goes on from the one before. */
export const APP_SCENES = {
  home: (page) => button(page, 'Play solo').waitFor(),
  ...PUZZLE_SCENES,
  'home-rules': open('Rules'),
  async 'own-book'(page) {
    for (const name of ['Close', 'Regulars']) await button(page, name).click()
    await button(page, 'Anm').waitFor()
  },
  'own-regular': open('Anm'),
  async name(page) {
    await button(page.getByRole('dialog', { name: 'Anm' }), 'Close').click()
    await button(page, 'Close').click()
    await button(page, 'Join a game').click()
  },
  async join(page) {
    await page.getByRole('textbox', { name: 'Your name' }).fill('Fox')
    await page.keyboard.press('Enter')
    await page.getByRole('textbox', { name: 'Address' }).fill('not an address!')
    await page.keyboard.press('Enter')
    await page.getByRole('alert').waitFor()
  },
  help: open('Trouble finding the table?'),
  async 'host-lobby'(page) {
    for (const name of ['Close', 'Back', 'Host a game', 'Add bot']) await button(page, name).click()
  },
  async 'host-room'(page) {
    for (const name of ['Just watch', 'Show the room']) await button(page, name).click()
  },
  async 'pass-lobby'(page) {
    for (const name of ['Leave', 'Pass and play']) await button(page, name).click()
    await page.getByRole('textbox', { name: 'Player’s name' }).fill('Marguerite')
    for (const name of ['Add player', 'Add bot']) await button(page, name).click()
    await button(page, 'Remove Marguerite').waitFor()
  },
  async curtain(page) {
    await button(page, 'Start game').click()
    await page.getByRole('button', { name: 'Show my cards', disabled: false }).waitFor()
  },
  async 'solo-lobby'(page) {
    for (const name of ['Leave', 'Change rules and opponents']) await button(page, name).click()
    await button(page, 'Start game').waitFor()
  },
  async 'home-resume'(page) {
    await button(page, 'Start game').click()
    await page.getByRole('log').waitFor()
    await button(page, 'Leave').click()
    await page.getByRole('button', { name: 'Resume solo game' }).waitFor()
  },
  replace: open('Play solo'),
  async history(page) {
    for (const name of ['Cancel', 'History']) await button(page, name).click()
    await page.getByRole('list', { name: 'Games' }).waitFor()
  },
  async replay(page) {
    await page.getByRole('list', { name: 'Games' }).getByRole('button').nth(4).click()
    await page.getByRole('slider').fill('30')
  },
  'replay-all': (page) => page.getByRole('combobox', { name: 'Show' }).selectOption('All cards'),
  async review(page) {
    await page.getByRole('combobox', { name: 'Show' }).selectOption('As Fox saw it')
    await button(page, 'Review').click()
    await page.getByRole('list', { name: 'The moves that cost most' }).getByRole('button').first().click()
    await page.getByRole('note').waitFor()
  },
  async 'replay-end'(page) {
    await page.keyboard.press('End')
    await page.getByRole('note').waitFor({ state: 'hidden' })
  },
}

export async function launchForScenes({ launchApp, newDataDir }) {
  const dataDir = newDataDir()
  stageHistory(dataDir, 12)
  const elsewhere = newDataDir()
  fiveSundays(elsewhere)
  new BookFiles(dataDir, () => {}).import(Buffer.from(new BookFiles(elsewhere, () => {}).exported()))
  return (await launchApp(dataDir)).page
}
