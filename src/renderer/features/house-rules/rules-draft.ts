import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import * as z from 'zod/mini'
import { differences, type Options, optionsSchema, tidyOptions } from '@core/rules/options'
import { DEFAULT_PRESET, presetIdSchema, presetRules, type Rules } from '@core/rules/presets'
import { useVisit } from '@renderer/session/visit'
import { keep, recall } from '@renderer/ui/browser-storage'
import { useNotices } from '@renderer/ui/notices'
import { useRuleSets } from './rule-sets'

const KEY = 'tens-and-twos/rules-draft'

/** Not `rulesSchema`: halfway through an edit, options may conflict and the name may be unfit. */
const draftSchema = z.extend(optionsSchema, { preset: presetIdSchema, name: z.optional(z.string()) })

/** What is in the rules editor. It outlives the dialog and a reload, until it is used or discarded. */
export const useRulesDraft = defineStore('rulesDraft', () => {
  const visit = useVisit()
  const ruleSets = useRuleSets()
  const notices = useNotices()

  const edited = shallowRef<Rules | null>(draftSchema.safeParse(recall('sessionStorage', KEY)).data ?? null)
  watch(edited, () => keep('sessionStorage', KEY, edited.value))

  const inUse = computed(() => visit.table?.rules ?? presetRules(DEFAULT_PRESET))
  const rules = computed(() => edited.value ?? inUse.value)
  const isLike = (other: Rules): boolean => differences(rules.value, other).length === 0
  const isUnused = computed(() => !isLike(inUse.value))

  function take(chosen: Rules): void {
    const { preset, name } = inUse.value
    const isInUse =
      chosen.preset === preset && chosen.name === name && differences(chosen, inUse.value).length === 0
    edited.value = isInUse ? null : tidyOptions(chosen)
  }

  /** Asks first if what is in the editor could not be had back from the table, a shipped set or a saved one. */
  async function replace(chosen: Rules): Promise<boolean> {
    const isSafe = [chosen, inUse.value].some(isLike) || ruleSets.isKept(rules.value)
    if (!isSafe && !(await notices.ask('discardEdits'))) return false
    take(chosen)
    return true
  }

  return {
    rules,
    isUnused,
    replace,
    change: (changes: Partial<Options>): void => take({ ...rules.value, ...changes }),
    rename: (name: string): void => take({ ...rules.value, name: name || undefined }),
    discard: (): Promise<boolean> => replace(inUse.value),
    clear: (): void => void (edited.value = null),
  }
})
