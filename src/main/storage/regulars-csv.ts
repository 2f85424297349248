import { stringify } from 'csv-stringify/sync'
import type { Regular } from '@core/party/shared/regulars'

const COLUMNS: (keyof Regular)[] = ['name', 'evenings', 'games', 'wins', 'losses', 'titles', 'rating']

/** A spreadsheet would make a number, a date or a truth value of these, even in quotes. */
const NOT_TAKEN_AS_TEXT = /^(?:\P{L}*\d\P{L}*|[\d.,]+e[+-]?\d+|true|false)$/iu

/** A name that a spreadsheet would run or convert gets an apostrophe in front. The byte-order mark tells Excel the encoding. */
export function csvOf(regulars: Regular[]): string {
  const rows = regulars.map((regular) => ({
    ...regular,
    name: regular.name.replace(NOT_TAKEN_AS_TEXT, "'$&"),
  }))
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    quoted_string: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  })
}
