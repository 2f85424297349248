import { WebSocket } from 'ws'
import { inTurn, positionWhere } from '../../support/positions'
import { Client } from '../../support/client'
import { AWKWARD_NAMES } from './names'
import { button, press } from './player'
import { TABLE_ID, tokenOf } from './stage'

const addressOf = (page) => `127.0.0.1:${new URL(page.url()).port}`
const makeBackup = (page) => page.getByRole('button', { name: /^Make .* the backup$/ })

async function appJoins(page) {
  await Client.greet(addressOf(page), tokenOf(1), { canHost: true })
  await makeBackup(page).waitFor()
}

/** What an owner sees of a backup, in the form of `SCENES`. What the backup sees is checked in backup.spec.ts. */
export const BACKUP_SCENES = {
  'backup-suggested': () => ({
    names: AWKWARD_NAMES.slice(0, 3),
    people: [1],
    async act(page) {
      await appJoins(page)
      await button(page, 'Ask them').waitFor()
    },
  }),
  'backup-behind': () => ({
    match: positionWhere('idiot', 3, inTurn),
    people: [1],
    async act(page) {
      await press(page, 'Players and table')
      await appJoins(page)
      await makeBackup(page).click()
      await button(page, 'Cancel').waitFor()
      const socket = new WebSocket(`ws://${addressOf(page)}/backup`)
      const hello = {
        type: 'mirror',
        table: TABLE_ID,
        token: tokenOf(1),
        port: Number(new URL(page.url()).port),
        addresses: [],
      }
      socket.on('open', () => socket.send(JSON.stringify(hello))).on('error', () => {})
      await page.getByRole('alert').getByText('is behind').waitFor()
    },
  }),
}
