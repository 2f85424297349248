import type { Asker, News } from '@core/party/shared/news'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { isolated } from './names'

/** "Hare (192.168.1.7)" */
export function askerInWords({ name, address }: Asker): string {
  return name === null
    ? t('claim.nameless', { address })
    : t('claim.named', { name: isolated(name), address })
}

export function newsInWords(item: News, shown: PlayerInfo[], ownId: number | null): string {
  const nameIn = ({ player, name }: { player: number; name: string }): string =>
    shown.find(({ id }) => id === player)?.name ?? isolated(name)
  switch (item.kind) {
    case 'timedOut':
    case 'newOwner':
      return t(`news.${item.kind}.${item.player === ownId ? 'you' : 'other'}`, { name: nameIn(item) })
    case 'seatGiven':
      if (item.player === ownId) return t('news.placeIsYours')
      return t(item.withCards ? 'news.seatGiven' : 'news.placeGiven', {
        name: nameIn(item),
        asker: askerInWords(item.to),
      })
    case 'seatReturned':
      return t('news.seatReturned', { name: nameIn(item) })
    case 'seatTaken':
      return t('news.seatTaken', { asker: askerInWords(item.by) })
    default:
      return t(`news.${item.kind}`)
  }
}
