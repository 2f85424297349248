import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { nameFault } from '@shared/names'
import { usePreferences } from './preferences'

export type DialogName = 'rules' | 'settings' | 'keys' | 'table' | 'name' | 'help' | 'editor'

/** Which of the app's dialogs is open. */
export const useDialogs = defineStore('dialogs', () => {
  const preferences = usePreferences()
  const open = shallowRef<DialogName | null>(null)

  const show = (name: DialogName): void => void (open.value = name)
  const close = (): void => void (open.value = null)

  /** Asks only if no name is known yet. Gives false if the person backs out. */
  async function askName(): Promise<boolean> {
    const hasName = (): boolean => !nameFault(preferences.chosen.name)
    if (!hasName()) show('name')
    await until(open).not.toBe('name')
    return hasName()
  }

  return { open, show, close, askName }
})
