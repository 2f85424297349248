import { closestMatch } from 'leven'
import { because, type Cause, causeAt } from '@core/base/cause'
import { clipped, placeOf } from '@core/base/faults'
import { LATEST_VERSION, RECORD_FORMAT, RULES_FORMAT } from '@core/base/file-header'
import { fail, ok, type Result } from '@core/base/result'
import { moveSchema } from '@core/engine/shared/moves'
import { OPTION_NAMES } from '@core/rules/options'

export type Path = (string | number)[]
export type Fields = Record<string, unknown>

/** What people put in a file for other people, where JSON has no comments. */
const REMARK = /^(\/\/|[#$]|(comment|note|remark|description|about|title|author|source|url|date)s?\d*$)/

const MOST_SLIPS = 2
const LETTERS_PER_SLIP = 3

const bare = (key: string): string => clipped(key.replace(/[\s_\p{Pd}]/gu, '')).toLowerCase()

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const isRemark = (key: string): boolean => REMARK.test(bare(key))

/** Finds the known key that differs from a written one only by case, spaces, dashes or underscores. */
function speller(known: readonly string[]): (written: string | number) => string | undefined {
  const byBare = new Map(known.map((key) => [bare(key), key]))
  return (written) => byBare.get(bare(String(written)))
}

/** The place whose key is a slip or two of the hand away from this one. Of two as near, the first. */
function likeliest(key: string, places: Path[]): Path | undefined {
  const written = bare(key)
  const keys = places.map((place) => bare(String(place.at(-1))))
  const maxDistance = Math.min(MOST_SLIPS, Math.floor(written.length / LETTERS_PER_SLIP))
  const like = closestMatch(written, keys, { maxDistance })
  return like === undefined ? undefined : places[keys.indexOf(like)]
}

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
    format: RULES_FORMAT,
    spell: speller([...HEADER_KEYS, 'name']),
    meant: (key, file) => meantBesideRules(key, file, [...HEADER_KEYS, 'name']),
    mayAdd: (value) => typeof value === 'string',
  },
  record: {
    format: RECORD_FORMAT,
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
