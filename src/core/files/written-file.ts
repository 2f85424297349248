import { because, type Cause, causeAt } from '@core/base/cause'
import { placeOf } from '@core/base/faults'
import { LATEST_VERSION } from '@core/base/file-header'
import { fail, ok, type Result } from '@core/base/result'
import { moveSchema } from '@core/engine/shared/moves'
import { OPTION_NAMES } from '@core/rules/options'
import { type Fields, isFields, isRemark, likeliest, type Path, speller } from './keys'

export type WrittenKind = 'rules' | 'record'

export interface KeyFault {
  cause: Cause
  /** The index of the move that has the key, if one does. */
  move: number | null
}

/** One sort of object in a file. */
interface Part {
  spell: ReturnType<typeof speller>
  /** Whether a key, in its proper spelling, belongs in this very object. */
  takes?(key: string, fields: Fields): boolean
  /** The place that an unknown key was probably meant for. */
  meant(key: string, fields: Fields, at: Path): Path | undefined
  /** Whether a key that is like no known one can be passed over. */
  mayAdd(value: unknown): boolean
}

const HEADER_KEYS = ['format', 'version', 'rules']
const GAME_KEYS = [...HEADER_KEYS, 'players', 'dealer', 'deck', 'moves']
const RULES_KEYS = ['preset', ...OPTION_NAMES]
const MOVE_KEYS = new Map<unknown, string[]>(
  moveSchema.def.options.map(({ shape }) => [shape.type.def.values[0], ['seat', ...Object.keys(shape)]]),
)

const within = (at: Path, keys: string[]): Path[] => keys.map((key) => [...at, key])
const lacking = (fields: Fields, keys: string[]): string[] => keys.filter((key) => !(key in fields))
const IN_RULES = within(['rules'], RULES_KEYS)
const optionIn = speller(OPTION_NAMES)

const RULES: Part = {
  spell: speller([...RULES_KEYS, 'name']),
  meant: (key) => likeliest(key, [...IN_RULES, ['rules', 'name'], ...within([], HEADER_KEYS)]),
  mayAdd: () => false,
}

const MOVE: Part = {
  spell: speller([...MOVE_KEYS.values()].flat()),
  takes: (key, move) => MOVE_KEYS.get(move.type)?.includes(key) ?? false,
  meant: (key, move, at) => likeliest(key, within(at, lacking(move, MOVE_KEYS.get(move.type) ?? []))),
  mayAdd: () => true,
}

/** Other programs may add fields of their own to a record. Beside a rules file's rules, only text is harmless. */
const FILES: Record<WrittenKind, Part & { format: string }> = {
  rules: {
    format: 'tens-and-twos/rules',
    spell: speller([...HEADER_KEYS, 'name']),
    meant: (key, file) => meantBesideRules(key, file, [...HEADER_KEYS, 'name']),
    mayAdd: (value) => typeof value === 'string',
  },
  record: {
    format: 'tens-and-twos/game',
    spell: speller([...GAME_KEYS, 'takeBacks', 'kept', 'levels']),
    meant: (key, file) => meantBesideRules(key, file, GAME_KEYS),
    mayAdd: () => true,
  },
}

function meantBesideRules(key: string, file: Fields, own: string[]): Path | undefined {
  const value = file[key]
  const holdsOptions = isFields(value) && Object.keys(value).some((inner) => optionIn(inner))
  return holdsOptions ? ['rules'] : likeliest(key, [...within([], lacking(file, own)), ...IN_RULES])
}

/** Checks the keys of one rules file or record that a person may have typed, so that it plays the game that they meant. */
export class WrittenFile {
  private readonly file: (typeof FILES)[WrittenKind]
  private fault: KeyFault | null = null

  constructor(private readonly kind: WrittenKind) {
    this.file = FILES[kind]
  }

  /** For the reader of the text to call, since a key that is given twice leaves no trace in the document. */
  readonly onRepeat = (path: Path): void => {
    if (this.counts(path)) this.refuse(path, because('key.repeated'))
  }

  /** Gives the document with its keys in their proper spelling, or the first key that could change the game. */
  checked(document: unknown): Result<unknown, KeyFault> {
    if (!isFields(document)) return ok(document)
    const file = this.respelt(document, this.file, [])
    const { format = this.file.format, version, rules, moves } = file
    // A file of another kind, or of a later version, is refused as that, and its keys are no slips.
    if (format !== this.file.format || (typeof version === 'number' && version > LATEST_VERSION))
      return ok(file)

    if (isFields(rules)) file.rules = this.respelt(rules, RULES, ['rules'])
    if (this.kind === 'record' && Array.isArray(moves))
      file.moves = moves.map((move: unknown, index) =>
        isFields(move) ? this.respelt(move, MOVE, ['moves', index]) : move,
      )
    return this.fault ? fail(this.fault) : ok(file)
  }

  private respelt(written: Fields, part: Part, at: Path): Fields {
    const proper = new Map<string, unknown>()
    for (const [key, value] of Object.entries(written)) {
      const spelling = part.spell(key) ?? key
      if (proper.has(spelling)) this.refuse([...at, key], because('key.repeated'))
      proper.set(spelling, value)
    }
    const fields = Object.fromEntries(proper)
    for (const [key, value] of proper) {
      if (this.fault) break
      if ((part.takes?.(key, fields) ?? part.spell(key)) || isRemark(key)) continue
      const meant = part.meant(key, fields, at)
      if (meant) this.refuse([...at, key], because('key.meant', { meant: placeOf(meant) }))
      else if (!part.mayAdd(value)) this.refuse([...at, key], because('key.unknown'))
    }
    return fields
  }

  /** Whether the game is read from this place. */
  private counts([first = '', second, third]: Path): boolean {
    const top = this.file.spell(first)
    if (second === undefined) return top !== undefined
    if (top === 'moves') return third !== undefined && MOVE.spell(third) !== undefined
    return top === 'rules' && RULES.spell(second) !== undefined
  }

  private refuse(path: Path, cause: Cause): void {
    const [, index] = path
    this.fault ??= { cause: causeAt(placeOf(path), cause), move: typeof index === 'number' ? index : null }
  }
}
