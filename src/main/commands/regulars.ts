import { statSync, writeFileSync } from 'node:fs'
import { Command, Option } from 'commander'
import { inEnglish } from '@core/base/in-english'
import { isSameName, MAX_NAME_LENGTH } from '@core/base/names'
import { pageOf, type Regular } from '@core/party/shared/regulars'
import type { ChangeRefusal, WantedChange } from '@core/regulars/shared/changes'
import { dataDir } from '@main/storage/data-dir'
import { causeOf, readUpToLimit } from '@main/storage/json-file'
import type { BookFiles } from '@main/storage/regulars'
import { noticeInWords, printable, say, tell, wholeNumber } from './terminal'

interface RegularsFlags {
  dataDir?: string
  year?: number
  json?: boolean
  csv?: boolean
}

const REFUSALS: Record<ChangeRefusal, string> = {
  nameMissing: 'the new name is empty',
  nameTooLong: `a name has at most ${MAX_NAME_LENGTH} characters`,
  nameNotText: 'a name is one line of plain text',
  nameInBook: 'someone else in the book has that name. To make them one person, use merge',
  noSuchRegular: 'nobody of that name is in the book',
  samePerson: 'those are one person already',
  haveMet: 'those two have played against each other, so they are two people',
  noSuchChange: 'that name has not been merged, renamed or forgotten',
  tooManyChanges: 'the book holds as many changes as it can',
  unsaved: 'the book could not be saved',
}

export function regularsCommand(): Command {
  const regulars = new Command('regulars')
    .description('print the table of everyone who has played at this host')
    .addOption(new Option('--data-dir <dir>', 'where the evenings are kept').env('TENS_AND_TWOS_DATA_DIR'))
    .option('--year <year>', 'one year’s table (default: all time)', wholeNumber(1970, 9999))
    .addOption(new Option('--json', 'print a list of JSON objects').conflicts('csv'))
    .option('--csv', 'print CSV, for a spreadsheet')
    .action(async (flags: RegularsFlags) => print(await open(), flags))

  async function open(mustExist = true): Promise<BookFiles> {
    const { dataDir: chosen } = regulars.opts<RegularsFlags>()
    const dir = dataDir(chosen)
    if (chosen && mustExist && !statSync(dir, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`there is no folder ${dir}`)
    // Loaded here, so that the other commands start without it.
    const { BookFiles } = await import('@main/storage/regulars')
    return new BookFiles(dir, (notice) => tell(`warning: ${noticeInWords(notice)}`))
  }
  const change = (kind: WantedChange['kind']) => async (name: string, into: unknown) =>
    report((await open()).change({ kind, name, into: typeof into === 'string' ? into : undefined }))

  regulars
    .command('merge <name> <into>')
    .description('count one name as another person’s')
    .action(change('merge'))
  regulars.command('rename <name> <to>').description('give someone another name').action(change('rename'))
  regulars.command('forget <name>').description('take someone out of the book').action(change('forget'))
  regulars
    .command('undo <name>')
    .description('undo the latest merge, rename or forgetting of this name')
    .action(async (name: string) => undo(await open(), name))
  regulars
    .command('export <file>')
    .description('write the whole book to a new file')
    .action(async (file: string) => exportTo(await open(), file))
  regulars
    .command('import <file>')
    .description('add an exported book to this one')
    .action(async (file: string) => importFrom(await open(false), file))
  return regulars
}

async function print(files: BookFiles, { year, json, csv }: RegularsFlags): Promise<void> {
  const book = files.read()
  const { regulars } = pageOf(book, year ?? null)
  for (const { file, cause } of book.damaged) tell(`warning: ${file} is left out: ${inEnglish(cause)}`)
  if (json) {
    const rows = regulars.map(({ name, evenings, games, wins, losses, rating }) => ({
      name,
      evenings,
      games,
      wins,
      losses,
      rating,
    }))
    say(JSON.stringify(rows))
  } else if (csv) process.stdout.write((await import('@main/storage/regulars-csv')).csvOf(regulars))
  else if (regulars.length === 0) say(`Nobody has played at a party here ${year ? `in ${year}` : 'yet'}.`)
  else for (const line of inColumns(regulars)) say(line)
}

/** The name comes last, since a terminal draws some letters wider than others. */
function inColumns(regulars: Regular[]): string[] {
  const heads = ['rating', 'evenings', 'games', 'wins', 'losses', 'titles'] as const
  const line = (cells: (string | number)[], name: string): string =>
    `${cells.map((cell) => String(cell).padStart('evenings'.length)).join(' ')}  ${printable(name)}`
  return [
    line([...heads], 'name'),
    ...regulars.map((regular) =>
      line(
        heads.map((head) => regular[head]),
        regular.name,
      ),
    ),
  ]
}

function report(refusal: ChangeRefusal | null): void {
  if (refusal) throw new Error(`${REFUSALS[refusal]}.`)
  say('The book has been changed.')
}

function undo(files: BookFiles, typed: string): void {
  const { changes } = files.read()
  const latest =
    changes.find(({ name }) => isSameName(name, typed)) ??
    changes.find(({ into }) => isSameName(into ?? '', typed))
  report(latest ? files.undo(latest.id) : 'noSuchChange')
}

function exportTo(files: BookFiles, file: string): void {
  if (statSync(file, { throwIfNoEntry: false }))
    throw new Error(`${file} exists already. Choose another name.`)
  const text = files.exported()
  withFile(file, () => writeFileSync(file, text, { flag: 'wx' }))
  say(`The book has been written to ${printable(file)}`)
}

function importFrom(files: BookFiles, file: string): void {
  const added = files.import(withFile(file, () => readUpToLimit(file)))
  if (!added.ok) throw new Error(`${file}: ${inEnglish(added.error)}`)
  if (!added.value) return report('unsaved')
  const { evenings, games, changes } = added.value
  say(`Added: evenings ${evenings}, games ${games}, changes to names ${changes}.`)
}

function withFile<Value>(file: string, use: () => Value): Value {
  try {
    return use()
  } catch (thrown) {
    throw new Error(`${file}: ${inEnglish(causeOf(thrown))}`, { cause: thrown })
  }
}
