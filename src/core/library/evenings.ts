import * as z from 'zod/mini'
import { firstFault } from '@core/base/faults'
import { fail, ok } from '@core/base/result'
import { IN_PLAIN_WORDS } from '@core/base/schema-messages'
import { type Folder, keptIdOf } from './folder'
import {
  eveningId,
  type EveningReport,
  type KeptEvening,
  keptEvening,
  keptEveningSchema,
} from './shared/evenings'
import type { Notify } from './shared/store'
import { type FileFormat, StoredFile } from './stored-file'

const DIR = 'evenings'
const NAME = 'tens-and-twos/evening'
const documentSchema = z.extend(keptEveningSchema, { format: z.literal(NAME) })
const FORMAT: FileFormat<KeptEvening> = {
  name: NAME,
  version: 1,
  read(document) {
    const parsed = documentSchema.safeParse(document, IN_PLAIN_WORDS)
    if (!parsed.success) return fail(firstFault(parsed.error))
    const { format, ...evening } = parsed.data
    return ok(evening)
  },
  write: (evening) => evening,
}

const nameOf = (report: EveningReport): string => `${keptIdOf(eveningId(report))}.json`

/** Rises with each game of an evening, and again at its end. */
const stageOf = ({ evening }: EveningReport): number => evening.games * 2 + Number(evening.isOver)

/** Every evening as it stood after its latest game, a file each, so that one that is never ended is kept too. */
export class EveningHistory {
  private readonly files = new Map<string, StoredFile<KeptEvening>>()
  private readonly unkept = new Map<string, KeptEvening>()

  constructor(
    private readonly folder: Folder,
    private readonly notify: Notify,
  ) {}

  keep(report: EveningReport, now = new Date()): void {
    const name = nameOf(report)
    this.unkept.set(name, keptEvening(report, this.fileAt(name).read(), now))
    this.ensureKept()
  }

  /** Takes an evening that was kept elsewhere. Gives false if it has as much of it already. */
  add(evening: KeptEvening): boolean {
    const name = nameOf(evening)
    const own = this.unkept.get(name) ?? this.fileAt(name).read()
    if (own && stageOf(own) >= stageOf(evening)) return false
    this.keep(evening, new Date(evening.finishedAt))
    return true
  }

  /** Writes whatever the disk has not taken yet, and says whether it now has. */
  ensureKept(): boolean {
    for (const [name, evening] of this.unkept) if (this.fileAt(name).write(evening)) this.unkept.delete(name)
    return this.unkept.size === 0
  }

  /** The latest first. */
  list(): KeptEvening[] {
    this.ensureKept()
    return this.folder
      .list(DIR)
      .filter(({ name }) => /^[^.]+\.json$/.test(name) && !this.unkept.has(name))
      .flatMap(({ name, isSettled }) => this.fileAt(name).read(isSettled) ?? [])
      .concat([...this.unkept.values()])
      .sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))
  }

  private fileAt(name: string): StoredFile<KeptEvening> {
    const file = this.files.get(name) ?? new StoredFile(this.folder, `${DIR}/${name}`, FORMAT, this.notify)
    this.files.set(name, file)
    return file
  }
}
