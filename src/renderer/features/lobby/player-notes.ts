import { policyOf } from '@core/party/shared/policy'
import type { PlayerInfo, TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { foolTitle } from '@renderer/session/characters'
import { levelName } from '@renderer/session/names'

function waitingFor(table: TableView, player: PlayerInfo): string | null {
  if (player.asking) return t('lobby.asking')
  if (!player.hasRoom && !policyOf(table).isShared) return t('room.none')
  return table.game && !table.round ? t('lobby.nextGame') : null
}

/** The line under a name. */
export function notesOn(table: TableView, player: PlayerInfo, { withLevel = true } = {}): string {
  const { id, owner, away, cover, level, wins } = player
  return labels([
    id === table.you.id && t('lobby.you'),
    id === table.evening.fool && foolTitle(table),
    owner && policyOf(table).isShared && t('lobby.host'),
    id === table.backup?.player &&
      t(table.backup.status === 'behind' ? 'lobby.backupBehind' : 'lobby.backup'),
    level !== null && !cover && withLevel && t('lobby.bot', { level: levelName(level) }),
    player.assisted === true && t('lobby.assisted'),
    away && t('seat.away'),
    cover && t(`seat.${cover}`),
    table.waiting.some((other) => other.id === id) && waitingFor(table, player),
    wins > 0 && t('results.wins', wins),
  ])
}
