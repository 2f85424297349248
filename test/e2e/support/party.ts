import { button } from './player'

export const nameBox = (page) => page.getByRole('textbox', { name: 'Your name' })
export const codeBox = (page) => page.getByRole('textbox', { name: 'Table code' })
export const players = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem')
export const alertSaying = (page, words) => page.getByRole('alert').filter({ hasText: words })

export async function turnOn(page, name) {
  await button(page, 'Table options').click()
  const option = page.getByRole('switch', { name })
  await option.click()
  await option.and(page.locator('[aria-checked=true]')).waitFor()
  await button(page, 'Close').click()
}

export async function join(page, name) {
  await nameBox(page).fill(name)
  await button(page, 'Join').click()
}

/** What a phone's camera would read from the QR code on this page. */
export async function scannedFrom(page) {
  return (await page.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label')).replace(
    'QR code for ',
    '',
  )
}

export const chooseInMenu = (app, id) =>
  app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu().getMenuItemById(id).click(), id)

/** The browser reports each attempt to reach a host that is down. */
export function forgiveOutage(faults) {
  faults.splice(
    0,
    faults.length,
    ...faults.filter(
      (fault) => !/WebSocket connection to .* failed|net::ERR_\w+ \S+\/channel(\/send)?$/.test(fault),
    ),
  )
}
