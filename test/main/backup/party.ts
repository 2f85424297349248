import { appAt, makeBackup } from '../../support/backups'
import { Client } from '../../support/client'
import { dirWith, openHost } from '../../support/hosts'
import { inTurn, positionWhere } from '../../support/positions'
import { normalRequest, stagedTable } from '../../support/tables'

let match

/** Mid-game, with the owner to move. Ann owns the table and Bob has an app too. Cat is in a browser. */
export async function party({ kind = 'hosted', ...options } = {}) {
  match ??= positionWhere('idiot', 3, inTurn)
  const moved = []
  const dataDir = dirWith(stagedTable(match, { kind }))
  const host = await openHost({ kind, dataDir, onMoved: (removal) => moved.push(removal), ...options })
  const [ann, bob] = [await appAt(host, 'token-0'), await appAt(host, 'token-1')]
  const cat = await Client.greet(host.address, 'token-2')
  await ann.until(() => ann.view.seats.every(({ away }) => !away))
  return { host, ann, bob, cat, moved, step: match.game.step }
}

/** The same, with Bob as its backup. */
export async function backedUpParty({ backup: backupOptions, ...options } = {}) {
  const people = await party(options)
  return { ...people, backup: await makeBackup(people.host, people.ann, people.bob, backupOptions) }
}

export const play = (client) => client.ask(normalRequest(client.view))
export const byeTo = (client) => client.inbox.find(({ type }) => type === 'bye')
