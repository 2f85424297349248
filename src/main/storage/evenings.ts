import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { firstFault } from '@core/base/faults'
import { fail, ok } from '@core/base/result'
import { IN_PLAIN_WORDS } from '@core/base/schema-messages'
import {
  eveningId,
  type EveningReport,
  type KeptEvening,
  keptEvening,
  keptEveningSchema,
} from '@core/library/shared/evenings'
import type { StorageNotice } from '@protocol/desktop/calls'
import { draftedAmong } from './durable-write'
import { keptIdOf } from './history'
import { type FileFormat, StoredFile } from './stored-file'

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

/** Every evening as it stood after its latest game, a file each, so that one that is never ended is kept too. */
export class KeptEvenings {
  private readonly dir: string
  private readonly files = new Map<string, StoredFile<KeptEvening>>()
  private readonly unkept = new Map<string, KeptEvening>()

  constructor(
    dataDir: string,
    private readonly notify: (notice: StorageNotice) => void,
  ) {
    this.dir = join(dataDir, 'evenings')
  }

  keep(report: EveningReport, now = new Date()): void {
    const name = `${keptIdOf(eveningId(report))}.json`
    this.unkept.set(name, keptEvening(report, this.fileAt(name).read(), now))
    this.ensureKept()
  }

  /** Writes whatever the disk has not taken yet, and says whether it now has. */
  ensureKept(): boolean {
    for (const [name, evening] of this.unkept) if (this.fileAt(name).write(evening)) this.unkept.delete(name)
    return this.unkept.size === 0
  }

  /** The latest first. */
  list(): KeptEvening[] {
    this.ensureKept()
    const names = existsSync(this.dir) ? readdirSync(this.dir) : []
    const drafted = draftedAmong(names)
    return [...new Set([...names.filter((name) => /^[^.]+\.json$/.test(name)), ...this.unkept.keys()])]
      .flatMap((name) => this.unkept.get(name) ?? this.fileAt(name).read(drafted.has(name)) ?? [])
      .sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))
  }

  private fileAt(name: string): StoredFile<KeptEvening> {
    const file = this.files.get(name) ?? new StoredFile(join(this.dir, name), FORMAT, this.notify)
    this.files.set(name, file)
    return file
  }
}
