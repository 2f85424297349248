import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'

export interface Prediction {
  name: string
  /** Null while the game goes on. */
  cameTrue: boolean | null
}

/** Those who can still lose. */
export const candidatesAmong = (seats: PlayerInfo[], { places }: GameView): PlayerInfo[] =>
  seats.filter((_, seat) => !places.includes(seat))

/** Whom the reader has predicted to lose among these seats. `order` is their order of finishing, once the game is over. */
export function predictionAmong(
  seats: PlayerInfo[],
  order: number[] | null,
  { you }: TableView,
): Prediction | null {
  const seat = seats.findIndex(({ id }) => you.predictions?.includes(id))
  const player = seats[seat]
  return player ? { name: player.name, cameTrue: order && order.at(-1) === seat } : null
}

export function predictionInWords({ name, cameTrue }: Prediction): string {
  if (cameTrue === null) return t('predicting.yours', { name })
  return t(cameTrue ? 'predicting.right' : 'predicting.wrong', { name })
}
