import { watch } from 'vue'
import { TERM_PATH, termReportSchema } from '@protocol/mirroring'
import { isInBrowser } from '@renderer/session/platform'
import { transferUrl } from '@renderer/session/storage-transfer'
import { useVisit } from '@renderer/session/visit'

const ASK_EVERY_MS = 1000
const ANSWER_MS = 3000

/** The term in which this table is open at an address, or 0. The question holds no token. */
async function termAt(address: string, table: string): Promise<number> {
  const asking = new AbortController()
  setTimeout(() => asking.abort(), ANSWER_MS)
  try {
    const answer = await fetch(`http://${address}${TERM_PATH}${table}`, { signal: asking.signal })
    return termReportSchema.parse(await answer.json()).term
  } catch {
    return 0
  }
}

/**
 * While the table is out of reach, asks for it wherever its own host has said that it may be, and goes there.
 * A browser stays on its page until then, since it could not come back from one that does not load.
 */
export function useFollowTable(): void {
  const visit = useVisit()
  const isOutOfReach = (): boolean =>
    visit.status !== 'online' && !visit.isCutOff && !visit.destination?.ownerToken

  watch(
    () => isOutOfReach() && visit.table,
    (table, _, onCleanup) => {
      if (!table || !table.term) return
      const { id, term, backup } = table
      let isOver = false

      /** Gives whether the table is there. */
      async function ask(address: string | null): Promise<boolean> {
        if (!address || address === visit.destination?.address) return false
        const isThere = (await termAt(address, id)) >= term
        if (isThere && !isOver) {
          if (!isInBrowser) visit.redirect({ address })
          else location.replace(transferUrl(address, id))
          isOver = isInBrowser
        }
        return isThere
      }

      async function askAround(): Promise<boolean> {
        const addresses = new Set([visit.movedTo, ...(backup?.addresses ?? [])])
        return (await Promise.all([...addresses].map(ask))).includes(true)
      }
      const timer = setInterval(askAround, ASK_EVERY_MS)
      // After a sleep, a new table at the old address may answer before the backup does.
      const { off } = visit.onAnotherTable(askAround)
      void askAround()
      onCleanup(() => {
        off()
        isOver = true
        clearInterval(timer)
      })
    },
    { immediate: true },
  )
}
