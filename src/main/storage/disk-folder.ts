import { copyFileSync, existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Cause } from '@core/base/cause'
import type { Folder, ListedFile } from '@core/library/folder'
import { draftedAmong, finishWriting, latestAt, writeDurably } from './durable-write'
import { causeOf, readJsonFile } from './json-file'

function refusalOf(step: () => void): Cause | null {
  try {
    step()
    return null
  } catch (thrown) {
    return causeOf(thrown)
  }
}

function filesIn(dir: string): ListedFile[] {
  let names: string[]
  try {
    names = readdirSync(dir)
  } catch {
    return []
  }
  const drafted = draftedAmong(names)
  return names
    .filter((name) => name.endsWith('.json'))
    .map((name) => {
      const stats = statSync(join(dir, name), { throwIfNoEntry: false })
      return { name, stamp: `${stats?.size} ${stats?.mtimeMs}`, isSettled: !drafted.has(name) }
    })
}

/** A folder on the disk, whose writes outlast a power cut. */
export function diskFolder(dir: string): Folder {
  const pathOf = (name: string): string => join(dir, name)

  const read: Folder['read'] = (name, options) => {
    const path = pathOf(name)
    const latest = options?.isSettled ? path : latestAt(path)
    const document = readJsonFile(latest, options)
    // Another process may have just put its draft in place.
    return !document.ok && document.error.kind === 'missing' && latest !== path
      ? read(name, options)
      : document
  }

  return {
    pathOf,
    has: (name) => existsSync(latestAt(pathOf(name))),
    list: (folder) => filesIn(pathOf(folder)),
    read,
    write: (name, text) => refusalOf(() => writeDurably(pathOf(name), text)),
    copy: (name, to) => refusalOf(() => copyFileSync(latestAt(pathOf(name)), pathOf(to))),
    move(name, to) {
      finishWriting(pathOf(name))
      return refusalOf(() => renameSync(pathOf(name), pathOf(to)))
    },
    remove(name) {
      finishWriting(pathOf(name))
      rmSync(pathOf(name))
    },
  }
}
