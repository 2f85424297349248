import { messageOf } from './faults'
import { fail, ok, type Result } from './result'

/** Far above the longest game, which is well under one megabyte. */
const MAX_FILE_MIB = 16

/** Why a file of this many bytes is not read, or null. */
export function sizeFault(bytes: number): string | null {
  return bytes > MAX_FILE_MIB * 2 ** 20 ? `it is larger than the limit of ${MAX_FILE_MIB} MiB` : null
}

/** Reads JSON however an editor has saved it, or says where and why it cannot be read. */
export function readJson(bytes: Uint8Array): Result<unknown, string> {
  const text = decode(bytes)
  try {
    return ok(JSON.parse(text))
  } catch (thrown) {
    return fail(syntaxFault(text, messageOf(thrown)))
  }
}

/** Notepad may save UTF-16 or add a byte-order mark. JSON begins with ASCII, so a zero byte tells too. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes)
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('windows-1252').decode(bytes)
  }
}

function syntaxFault(text: string, message: string): string {
  if (text.trim() === '') return 'the file is empty'
  const position = Number(/at position (\d+)/.exec(message)?.[1] ?? tokenPosition(text, message))
  if (/end of JSON/.test(message) || position >= text.trimEnd().length) {
    return `the file is cut short: it ends at ${placeIn(text, text.trimEnd().length)}, in the middle of its JSON`
  }
  const cause = message.replace(/( in JSON)? at position.*| is not valid JSON$/s, '').replace(/\s+/g, ' ')
  return `not valid JSON${Number.isNaN(position) ? '' : ` at ${placeIn(text, position)}`}: ${cause}`
}

function placeIn(text: string, position: number): string {
  const lines = text.slice(0, position).split('\n')
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`
}

/** V8 names an unexpected token and quotes the ten characters before it, but gives no position. */
function tokenPosition(text: string, message: string): number {
  const [, token = '', dots, quoted = ''] =
    /token '(.)', (\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(message) ?? []
  if (!token) return NaN
  return dots ? text.indexOf(quoted) + 10 : text.indexOf(token)
}
