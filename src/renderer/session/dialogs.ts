import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { nameFault } from '@core/base/names'
import type { ChallengeKind } from '@core/party/shared/policy'
import type { Rules } from '@core/rules/presets'
import { usePreferences } from './preferences'

export type DialogName =
  | 'rules'
  | 'settings'
  | 'keys'
  | 'table'
  | 'name'
  | 'help'
  | 'editor'
  | 'evening'
  | 'react'
  | 'regulars'
  | ChallengeKind

/** Which of the app's dialogs are open. One that opens over another gives it back, as it was, on closing. */
export const useDialogs = defineStore('dialogs', () => {
  const preferences = usePreferences()
  /** The one in front comes last. */
  const open = shallowRef<DialogName[]>([])
  /** The rules that the Rules page tells, when they are not the table's. */
  const rulesInView = shallowRef<Rules | null>(null)
  /** Those of a practice game, which stands in front of everything else. */
  const practisedRules = shallowRef<Rules | null>(null)

  function show(name: DialogName): void {
    const index = open.value.indexOf(name)
    open.value = index < 0 ? [...open.value, name] : open.value.slice(0, index + 1)
  }

  const close = (name: DialogName): void => void (open.value = open.value.filter((other) => other !== name))
  const closeAll = (): void => void (open.value = [])

  /** Asks only if no name is known yet. Gives false if the person backs out. */
  async function askName(): Promise<boolean> {
    const hasName = (): boolean => !nameFault(preferences.chosen.name)
    if (!hasName()) show('name')
    await until(() => open.value.includes('name')).toBe(false)
    return hasName()
  }

  return { open, rulesInView, practisedRules, show, close, closeAll, askName }
})
