// Who is who in the book. A person is their name, as the owner's merges and renames have left it.
import { FILE_LIMITS } from '@core/base/file-limits'
import { isSameName, nameFault, nameKey, tidyName } from '@core/base/names'
import { fail, ok, type Result } from '@core/base/result'
import type { Entries, EveningEntry, GameEntry } from './entries'
import type { ChangeRefusal, NameChange, WantedChange } from './shared/changes'

interface Identity {
  /** The name that the book has them under. */
  name: string
  /** All that they played until this time is forgotten. */
  forgottenUntil: number
}

export class People {
  private readonly changes: NameChange[]
  private readonly identities = new Map<string, Identity>()

  constructor(changes: NameChange[]) {
    this.changes = changes.filter(({ isUndone }) => !isUndone)
  }

  isForgotten(name: string, at: string): boolean {
    const { forgottenUntil } = this.identityOf(name)
    return forgottenUntil > -Infinity && Date.parse(at) <= forgottenUntil
  }

  /**
   * The name in the book of each line of an evening, by its own name's key. Two who have sat at one game are two
   * people, so a merge that would join them does not hold for that evening.
   */
  namesAt({ lines }: EveningEntry): Map<string, string> {
    const seats = lines.map((line, index) => ({ line, index, name: this.identityOf(line.name).name }))
    const isMerged = ({ line, name }: (typeof seats)[number]): number => Number(!isSameName(line.name, name))
    const placed = new Map<string, typeof seats>()
    const names = new Map<string, string>()
    for (const seat of seats.toSorted((a, b) => isMerged(a) - isMerged(b))) {
      const sharing = placed.get(nameKey(seat.name)) ?? []
      const hasMet = sharing.some(({ line, index }) => line.ahead[seat.index] || seat.line.ahead[index])
      placed.set(nameKey(seat.name), hasMet ? sharing : [...sharing, seat])
      names.set(nameKey(seat.line.name), hasMet ? seat.line.name : seat.name)
    }
    return names
  }

  private identityOf(given: string): Identity {
    const known = this.identities.get(given)
    if (known) return known
    let identity: Identity = { name: given, forgottenUntil: -Infinity }
    for (const { name, into, at } of this.changes) {
      if (!isSameName(name, identity.name)) continue
      // Someone who comes again after being forgotten starts afresh, under the name that they type.
      identity =
        into === undefined ? { name: given, forgottenUntil: Date.parse(at) } : { ...identity, name: into }
    }
    this.identities.set(given, identity)
    return identity
  }
}

/** The evenings and games with nothing in them of those who have been forgotten. */
export function withoutForgotten({ evenings, games, changes }: Entries): Entries {
  const people = new People(changes)
  return {
    evenings: evenings.map((evening): EveningEntry => {
      const stays = evening.lines.map(({ name }) => !people.isForgotten(name, evening.at))
      const staying = <Item>(items: Item[]): Item[] => items.filter((_, index) => stays[index])
      return {
        ...evening,
        lines: staying(evening.lines).map((line) => ({ ...line, ahead: staying(line.ahead) })),
      }
    }),
    games: games.map((game): GameEntry => ({
      ...game,
      order: game.order.map((name) => (name === null || people.isForgotten(name, game.at) ? null : name)),
    })),
    changes,
  }
}

/** What an exported book holds. Not even the name of someone who has been forgotten is in it. */
export function forExport(entries: Entries): Entries {
  const people = new People(entries.changes)
  const changes = entries.changes.filter(
    ({ name, into, at }) => into !== undefined && !people.isForgotten(name, at),
  )
  return { ...withoutForgotten(entries), changes }
}

/** The change as it is to be kept, with each name spelt as the book has it. `opponents` has everyone in the book. */
export function checkedChange(
  wanted: WantedChange,
  opponents: Map<string, string[]>,
  { changes }: Entries,
): Result<WantedChange, ChangeRefusal> {
  const find = (typed: string): string | undefined =>
    [...opponents.keys()].find((name) => isSameName(name, typed))
  const { kind } = wanted
  const name = find(wanted.name)
  if (name === undefined) return fail('noSuchRegular')
  if (changes.length >= FILE_LIMITS.shortList) return fail('tooManyChanges')
  if (kind === 'forget') return ok({ kind, name })

  const typed = tidyName(wanted.into ?? '')
  const other = find(typed)
  if (kind === 'rename') {
    const fault = nameFault(typed) ?? (other !== undefined && other !== name ? 'nameInBook' : null)
    return fault ? fail(fault) : ok({ kind, name, into: typed })
  }
  if (other === undefined) return fail('noSuchRegular')
  if (other === name) return fail('samePerson')
  return opponents.get(name)?.includes(other) ? fail('haveMet') : ok({ kind, name, into: other })
}
