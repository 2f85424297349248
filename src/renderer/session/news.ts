import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { News } from '@core/party/shared/news'
import type { TableView } from '@core/party/shared/view'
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

/** Whether news waits to be dismissed. The rest passes by itself, as it must on a television. */
export function mustBeRead(item: News, { you }: TableView): boolean {
  switch (item.kind) {
    case 'timedOut':
      return item.player === you.id
    case 'seatGiven':
      return you.id !== null
    case 'timeCalled':
    case 'abandoned':
    case 'newOwner':
    case 'unlocked':
    case 'seatReturned':
      return false
    case 'removed':
    case 'crowdedOut':
    case 'startedAfresh':
    case 'seatTaken':
      return true
  }
}

/** Whether the reader has a seat in a game that was dealt to another device. */
function isWithoutCards({ game, seats, you }: TableView): boolean {
  return game !== null && game.phase !== 'over' && !game.own && seats.some(({ id }) => id === you.id)
}

/** Whether the table has not yet made news stale. */
export function isStillTrue(item: News, table: TableView): boolean {
  switch (item.kind) {
    case 'timedOut':
      return item.game === table.gameNumber && table.game?.phase !== 'over' && table.game !== null
    case 'timeCalled':
    case 'abandoned':
      return item.game === table.gameNumber
    case 'newOwner':
      // In a round the owner may be at a table that is not shown.
      return (
        ([...table.seats, ...table.waiting].find(({ owner }) => owner)?.id ??
          (table.round && item.player)) === item.player
      )
    case 'unlocked':
      return !table.settings.locked
    case 'seatGiven':
      return item.player === table.you.id ? isWithoutCards(table) : item.player !== table.you.ownPlace
    case 'seatReturned':
      return item.player !== table.you.id
    case 'removed':
    case 'crowdedOut':
    case 'startedAfresh':
    case 'seatTaken':
      return table.you.id === null
  }
}

/** Where a game in play has room for news, clear of everyone's cards. */
export const newsTarget = shallowRef<HTMLElement | null>(null)
