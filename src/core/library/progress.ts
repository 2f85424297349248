import * as z from 'zod/mini'
import { firstFault } from '@core/base/faults'
import { fail, ok } from '@core/base/result'
import type { Folder } from './folder'
import { noProgress, type Progress, progressSchema } from './shared/progress'
import type { Notify } from './shared/store'
import { type FileFormat, StoredFile } from './stored-file'

const NAME = 'tens-and-twos/progress'
const FORMAT: FileFormat<Progress> = {
  name: NAME,
  version: 1,
  isReadInPart: true,
  read(document) {
    const parsed = z.extend(progressSchema, { format: z.literal(NAME) }).safeParse(document)
    return parsed.success ? ok(progressSchema.parse(parsed.data)) : fail(firstFault(parsed.error))
  },
  write: (progress) => progress,
}

/** Puzzles, daily deals and the ladder. They have a file to themselves, so that damage to it harms nothing else. */
export class KeptProgress {
  private readonly file: StoredFile<Progress>
  private progress: Progress
  private isKept = true

  constructor(
    folder: Folder,
    notify: Notify,
    private readonly onChange: (progress: Progress) => void = () => {},
  ) {
    this.file = new StoredFile(folder, 'progress.json', FORMAT, notify)
    this.progress = this.file.read() ?? noProgress()
  }

  get current(): Progress {
    return this.progress
  }

  /** Says whether the progress is now on disk. A change that gives back what it was given writes nothing. */
  change(change: (progress: Progress) => Progress): boolean {
    const changed = change(this.progress)
    if (changed === this.progress) return this.ensureKept()
    this.progress = changed
    this.isKept = this.file.write(changed)
    this.onChange(changed)
    return this.isKept
  }

  /** Tries again if the disk refused the last change. */
  ensureKept(): boolean {
    return (this.isKept ||= this.file.write(this.progress))
  }
}
