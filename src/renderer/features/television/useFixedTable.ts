import { type Ref, shallowRef, watch } from 'vue'
import * as z from 'zod/mini'
import { keep, recall } from '@renderer/ui/browser-storage'

const KEY = 'tens-and-twos/fixed-table'
const keptSchema = z.object({ party: z.string(), table: z.int().check(z.minimum(1)) })

/** The table of a round that this window stays on. It is kept by the window, since one browser may drive two televisions. */
export function useFixedTable(party: string): Ref<number | null> {
  const kept = keptSchema.safeParse(recall('sessionStorage', KEY)).data
  const fixed = shallowRef(kept?.party === party ? kept.table : null)
  watch(fixed, (table) => keep('sessionStorage', KEY, { party, table }))
  return fixed
}
