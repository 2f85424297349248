import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import Encoding from 'encoding-japanese'
import { type JSONPath, parse, printParseErrorCode, visit } from 'jsonc-parser'
import { because, type Cause, causeAt, type CauseCode } from '@core/base/cause'
import { clipped, placeOf } from '@core/base/faults'
import { type Counted, FILE_LIMITS, overLimit } from '@core/base/file-limits'
import { fail, must, ok, type Result } from '@core/base/result'

const AS_TYPED = { allowTrailingComma: true }

/** The detector's names for what Notepad may save. It answers false for anything else. */
const ENCODINGS: Record<string, string> = {
  UTF16LE: 'utf-16le',
  UTF16BE: 'utf-16be',
  UTF8: 'utf-8',
  false: 'windows-1252',
}

/** The parser spends 32 bytes on each blank of a run, so padding is cut down first. */
const PADDING = /((?:^|[^ \t])[ \t]{10000})[ \t]+/g

export interface ReadOptions {
  longestText?: number
  mostValues?: number
  /** Hears of keys that are given twice, which leave no trace in the document. */
  onRepeat?(path: JSONPath): void
}

class Unreadable extends Error {
  readonly why: Cause

  constructor(why: Cause) {
    super()
    this.why = why
  }
}

/** Reads JSON as a person may type it and an editor save it, or says where and why it cannot be read. */
export function readJson(bytes: Uint8Array, reading: ReadOptions = {}): Result<unknown, Cause> {
  const encoding = ENCODINGS[String(Encoding.detect(bytes, ['UTF16LE', 'UTF16BE', 'UTF8']))]
  const text = legacyHookDecode(bytes, encoding).trimEnd().replace(PADDING, '$1')
  try {
    inspect(text, reading)
  } catch (thrown) {
    if (thrown instanceof Unreadable) return fail(thrown.why)
    throw thrown
  }
  return ok(parse(text, [], AS_TYPED))
}

/** Walks the text without building anything, and stops at the first fault or limit. */
function inspect(
  text: string,
  { longestText = Infinity, mostValues = FILE_LIMITS.values, onRepeat }: ReadOptions,
): void {
  /** The lists and objects that have begun and not ended. */
  const open: { entries: number; keys?: Set<string> }[] = []
  let values = 0

  function refuse(path: JSONPath, limit: number, things: Counted): never {
    const cause = overLimit(limit, things)
    throw new Unreadable(path.length > 0 ? causeAt(placeOf(path), cause) : because('wholeFile', { cause }))
  }
  function count(path: () => JSONPath): void {
    if (++values > mostValues) refuse([], mostValues, 'values')
    const parent = open.at(-1)
    if (parent && ++parent.entries > FILE_LIMITS.entries)
      refuse(path().slice(0, -1), FILE_LIMITS.entries, 'entries')
  }
  function begin(
    _offset: number,
    _length: number,
    _line: number,
    _column: number,
    path: () => JSONPath,
  ): void {
    count(path)
    if (open.push({ entries: 0 }) > FILE_LIMITS.nesting)
      refuse(path().slice(0, 1), FILE_LIMITS.nesting, 'nesting')
  }

  if (text.split('\\', FILE_LIMITS.backslashes + 2).length > FILE_LIMITS.backslashes + 1)
    refuse([], FILE_LIMITS.backslashes, 'backslashes')
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(key, _offset, _length, _line, _column, path) {
        if (!onRepeat) return
        const keys = (must(open.at(-1)).keys ??= new Set())
        if (keys.has(key)) onRepeat([...path(), key])
        keys.add(key)
      },
      onLiteralValue(value, _offset, _length, _line, _column, path) {
        count(path)
        if (typeof value === 'string' && value.length > longestText) refuse(path(), longestText, 'characters')
      },
      onError(code, offset, length, line, column) {
        const fault = { code: printParseErrorCode(code), offset, length, line, column }
        throw new Unreadable(syntaxFault(text, fault, open.length > 0))
      },
    },
    AS_TYPED,
  )
}

/** As the parser tells of it. Lines and columns count from 0. */
interface SyntaxFault {
  code: ReturnType<typeof printParseErrorCode>
  offset: number
  length: number
  line: number
  column: number
}

/** What people type that JSON has no place for, by how it begins. */
const SLIPS: [RegExp, CauseCode][] = [
  [/^['‘’]/, 'slip.singleQuotes'],
  [/^```/, 'slip.fence'],
  [/^#/, 'slip.hash'],
  [/^[\s\p{Cf}]/u, 'slip.invisible'],
  [/^(true|false|null)$/i, 'slip.capitals'],
]

/** A curly quote that closes a text is noticed only at the next straight one, about this far on. */
const CURLY_REACH = 40

function syntaxFault(text: string, fault: SyntaxFault, isInside: boolean): Cause {
  if (text === '') return because('empty')
  const { offset, length, line, column } = fault
  const token = text.slice(offset, offset + length)
  const nearby = text.slice(offset - Math.min(column, CURLY_REACH), offset + length)
  const place = (along = 0): Record<string, number> => ({ line: line + 1, column: column + along + 1 })

  // The parser has left a list or an object by the time that it misses the closing bracket.
  const isOpen = isInside || fault.code === 'CloseBraceExpected' || fault.code === 'CloseBracketExpected'
  if (isOpen && offset + length >= text.length && !/[\]}]$/.test(token))
    return because('cutShort', place(length))
  const cause = /[“”„]/.test(nearby) ? because('slip.curlyQuotes') : causeOf(fault, token)
  return because('notJson', { ...place(), cause })
}

function causeOf({ code }: SyntaxFault, token: string): Cause {
  if (code === '<unknown ParseErrorCode>') return because('syntax.InvalidSymbol')
  if (code !== 'InvalidSymbol') return because(`syntax.${code}`)
  const slip = SLIPS.find(([start]) => start.test(token))
  return slip ? because(slip[1]) : because('slip.bare', { text: clipped(token) })
}
