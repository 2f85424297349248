import * as z from 'zod/mini'
import { firstFault } from '@core/base/faults'
import { fail, ok } from '@core/base/result'
import { defaultPreferences, preferencesSchema } from '@core/library/shared/preferences'
import { StoredFile } from '@core/library/stored-file'
import type { StorageNotice } from '@protocol/desktop/calls'
import { diskFolder } from './disk-folder'

const windowSchema = z.object({
  width: z.int().check(z.positive()),
  height: z.int().check(z.positive()),
  x: z.optional(z.int()),
  y: z.optional(z.int()),
  maximized: z.boolean(),
})
export type WindowPlace = z.infer<typeof windowSchema>

const settingsSchema = z.object({
  preferences: z.catch(preferencesSchema, defaultPreferences),
  window: z.catch(windowSchema, { width: 1280, height: 800, maximized: false }),
})
export type Settings = z.infer<typeof settingsSchema>

export const defaultSettings = (): Settings => settingsSchema.parse({})

export function settingsFile(dataDir: string, notify: (notice: StorageNotice) => void): StoredFile<Settings> {
  return new StoredFile<Settings>(
    diskFolder(dataDir),
    'settings.json',
    {
      name: 'tens-and-twos/settings',
      version: 1,
      isReadInPart: true,
      read(document) {
        const settings = settingsSchema.safeParse(document)
        return settings.success ? ok(settings.data) : fail(firstFault(settings.error))
      },
      write: (settings) => settings,
    },
    notify,
  )
}
