// What whoever runs `serve` can do from its terminal, whatever has become of the table's owner.
import { execFile } from 'node:child_process'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { isSameName } from '@core/base/names'
import { withOwner } from '@core/party/ownership'
import type { Party } from '@core/party/party'
import { withNewCode } from '@core/party/secrets'
import { people } from '@core/party/state'
import { secrets } from '@main/host/system'
import { printable, say, tell } from './terminal'

/** A shell gives no signal when it brings a running job to the foreground. */
const LOOK_AGAIN_MS = 2000

export const CONSOLE_HELP = 'Type players, owner <name>, unlock or new-code, and press Enter.'

export function unlock(party: Party): void {
  party.amend((state) => ({ ...state, settings: { ...state.settings, locked: false } }))
  say('The table is unlocked.')
}

/** `who` is a name, or where several share it a number from the list of players, such as #3. */
export function nameOwner(party: Party, who: string): void {
  const everyone = people(party.state)
  const numbered = everyone.filter(({ id }) => who === `#${id}`)
  const [person, namesake] =
    numbered.length > 0 ? numbered : everyone.filter(({ name }) => isSameName(name, who))
  if (person && !namesake) {
    party.amend((state) => withOwner(state, person))
    return say(`${printable(person.name)} owns the table.`)
  }
  tell(
    person
      ? `More than one player is called "${who}". Give a number, as in: owner #${person.id}`
      : `No player is called "${who}".`,
  )
  listPlayers(party)
}

function listPlayers(party: Party): void {
  const { state } = party
  if (people(state).length === 0) say('Nobody has a place.')
  for (const person of people(state)) {
    const notes = [person.device === state.owner && 'owner', !party.presence.isHere(person) && 'away'].filter(
      Boolean,
    )
    say(`#${person.id} ${printable(person.name)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`)
  }
}

function obey(party: Party, line: string): void {
  const [, command = '', rest = ''] = /^\s*(\S*)\s*(.*?)\s*$/s.exec(line) ?? []
  switch (command.toLowerCase()) {
    case '':
      return
    case 'players':
      return listPlayers(party)
    case 'owner':
      return nameOwner(party, rest)
    case 'unlock':
      return unlock(party)
    case 'new-code':
      return party.amend((state) => withNewCode(state, secrets))
    default:
      return tell(`There is no command "${command}". ${CONSOLE_HELP}`)
  }
}

/** A shell's background job that read its terminal would be stopped, and the game with it. */
async function isInBackground(): Promise<boolean> {
  if (!process.stdin.isTTY || process.platform === 'win32') return false
  try {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'stat=', '-p', String(process.pid)])
    return !stdout.includes('+')
  } catch {
    // With no ps this is a container, which has no shell above it.
    return false
  }
}

export function listenToConsole(party: Party): void {
  // With `terminal`, readline would take Ctrl+C for itself.
  const lines = createInterface({ input: process.stdin, terminal: false })
  lines.on('line', (line) => obey(party, line)).on('error', () => lines.close())
  let timer: NodeJS.Timeout | undefined
  async function follow(): Promise<void> {
    process.stdin.pause()
    const isBehind = await isInBackground()
    clearTimeout(timer)
    if (isBehind) timer = setTimeout(() => void follow(), LOOK_AGAIN_MS).unref()
    else process.stdin.resume()
  }
  void follow()
  process.on('SIGCONT', () => void follow())
}
