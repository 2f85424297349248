import type { News } from '@core/party/shared/news'
import type { TableView } from '@core/party/shared/view'

/** Whether news waits to be dismissed. The rest passes by itself, as it must on a television. */
export function mustBeRead(item: News, { you }: TableView): boolean {
  switch (item.kind) {
    case 'timedOut':
      return item.player === you.id
    case 'seatGiven':
      return you.id !== null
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
    case 'abandoned':
      return item.game === table.gameNumber
    case 'newOwner':
      return [...table.seats, ...table.waiting].some(({ id, owner }) => owner && id === item.player)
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
