import { safeStorage } from 'electron'
import * as z from 'zod/mini'
import { firstFault, parseJson } from '@core/base/faults'
import { fail, ok } from '@core/base/result'
import { type FileFormat, StoredFile } from '@core/library/stored-file'
import { wifiSchema } from '@core/party/shared/network'
import type { StorageNotice } from '@protocol/desktop/calls'
import { diskFolder } from '@main/storage/disk-folder'
import type { Handlers } from './ipc'

const NAME = 'wifi.json'
const fileSchema = z.object({ encrypted: z.string() })

const FORMAT: FileFormat<string> = {
  name: 'tens-and-twos/wifi',
  version: 1,
  read(document) {
    const read = fileSchema.safeParse(document)
    return read.success ? ok(read.data.encrypted) : fail(firstFault(read.error))
  },
  write: (encrypted) => ({ encrypted }),
}

/** With no keyring, Linux would encrypt with a key that everyone knows. */
const hasSafePlace = (): boolean =>
  safeStorage.isEncryptionAvailable() &&
  (process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text')

/** The Wi-Fi that the host has asked to have remembered. The keychain may prompt, so nobody else's is ever touched. */
export function wifiCalls(
  dataDir: string,
  notify: (notice: StorageNotice) => void,
): Pick<Handlers, 'keptWifi' | 'keepWifi'> {
  const folder = diskFolder(dataDir)
  const file = new StoredFile(folder, NAME, FORMAT, notify)
  return {
    keptWifi() {
      const encrypted = file.read()
      try {
        const text = encrypted && safeStorage.decryptString(Buffer.from(encrypted, 'base64'))
        return wifiSchema.safeParse(parseJson(text ?? '')).data ?? null
      } catch {
        // The keychain is locked, or the folder has come from another computer.
        return null
      }
    },
    keepWifi(wifi) {
      if (folder.has(NAME)) folder.remove(NAME)
      if (!wifi) return true
      return hasSafePlace() && file.write(safeStorage.encryptString(JSON.stringify(wifi)).toString('base64'))
    },
  }
}
