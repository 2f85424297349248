import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import Encoding from 'encoding-japanese'
import { type JSONPath, parse, printParseErrorCode, visit } from 'jsonc-parser'
import { because, type Cause, causeAt } from '@core/base/cause'
import { placeOf } from '@core/base/faults'
import { type Counted, FILE_LIMITS, overLimit } from '@core/base/file-limits'
import { fail, must, ok, type Result } from '@core/base/result'
import { syntaxFault } from './json-faults'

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
function inspect(text: string, { longestText = Infinity, onRepeat }: ReadOptions): void {
  /** The lists and objects that have begun and not ended. */
  const open: { entries: number; keys?: Set<string> }[] = []
  let values = 0

  function refuse(path: JSONPath, limit: number, things: Counted): never {
    const cause = overLimit(limit, things)
    throw new Unreadable(path.length > 0 ? causeAt(placeOf(path), cause) : because('wholeFile', { cause }))
  }
  function count(path: () => JSONPath): void {
    if (++values > FILE_LIMITS.values) refuse([], FILE_LIMITS.values, 'values')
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
