import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { News } from '@core/party/shared/news'
import type { TableView } from '@core/party/shared/view'
import { mustBeRead } from './news/relevance'
import { usePreferences } from './preferences'

const PASSING_MS = 10_000

/** The table's news that this window has yet to show, or is showing. */
export const useNews = defineStore('news', () => {
  const preferences = usePreferences()
  const items = shallowRef<News[]>([])
  let heardUpTo: number | null = null

  /** The host tells all that may have been missed at every connection, so what is old is passed over here. */
  function hear(told: News[], table: TableView): void {
    const known = heardUpTo ?? preferences.chosen.heard.find((heard) => heard.table === table.id)?.id ?? 0
    const fresh = told.filter(({ id }) => id > known)
    if (fresh.length === 0) return
    heardUpTo = Math.max(...fresh.map(({ id }) => id))
    for (const item of fresh) {
      // One line is enough for the timer, and a person's own comes before another's.
      const isOwn = (other: News): boolean => mustBeRead(other, table)
      if (item.kind === 'timedOut')
        items.value = items.value.filter(
          (other) => other.kind !== 'timedOut' || (isOwn(other) && !isOwn(item)),
        )
      items.value = [...items.value, item]
      if (!isOwn(item)) setTimeout(() => dismiss(item), PASSING_MS)
    }
    // A tab that only watches must not use up the news of the one that plays.
    const isConcerned =
      table.you.id !== null || table.you.owner || fresh.some((item) => mustBeRead(item, table))
    if (isConcerned) preferences.keepHeard(table.id, heardUpTo)
  }

  const keepOnly = (isKept: (item: News) => boolean): void => void (items.value = items.value.filter(isKept))
  const dismiss = (item: News): void => keepOnly((other) => other !== item)
  const dismissKind = (kind: News['kind']): void => keepOnly((other) => other.kind !== kind)

  function clear(): void {
    items.value = []
    heardUpTo = null
  }

  return { items, hear, keepOnly, dismiss, dismissKind, clear }
})
