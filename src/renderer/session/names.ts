import { isSameName, nameFault, nameKey, tidyName } from '@core/base/names'
import { CHARACTERS } from '@core/party/shared/characters'
import { ownerIn, UNNAMED } from '@core/party/shared/default-names'
import type { Face } from '@core/party/shared/regulars'
import type { PlayerInfo } from '@core/party/shared/view'
import { isMessageKey, nouns, t } from '@renderer/locales/i18n'
import { locale } from '@renderer/locales/locale'

/** The blocks of Unicode that run right to left, and the marks that say so. */
const MAY_REORDER =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}\p{Bidi_Control}]/u

/** Keeps a name from reordering the sentence around it. */
export function isolated(name: string): string {
  const tidy = tidyName(name)
  return locale().direction === 'rtl' || MAY_REORDER.test(tidy) ? `\u2068${tidy}\u2069` : tidy
}

function shownName(name: string): string {
  if (nameFault(name) === 'nameMissing') return t('name.blank')
  // Bare, it would read as the game speaking to its reader.
  return isSameName(name, t('lobby.you')) ? t('name.quoted', { name: isolated(name) }) : isolated(name)
}

/** The host names its bots for their characters, in English. Each screen calls them what its language does. Someone with no name goes by their character's. */
function inOwnWords<Named extends Pick<PlayerInfo, 'name'> & Partial<PlayerInfo>>(player: Named): Named {
  if (player.name === UNNAMED.player) {
    const own = CHARACTERS.find((known) => known === player.character)
    return { ...player, name: t(own ? `character.names.${own}` : 'home.soloName') }
  }
  const isBot = Boolean(player.level) && !player.cover
  const character = isBot && CHARACTERS.find((known) => known === player.name.toLowerCase())
  return character
    ? { ...player, character: player.character ?? character, name: t(`character.names.${character}`) }
    : player
}

/** Everyone under the name that is shown: later arrivals with an equal name are marked 2, 3 and so on. */
export function withShownNames<Named extends Pick<PlayerInfo, 'id' | 'name'>>(players: Named[]): Named[] {
  return players.map(inOwnWords).map((player, _, everyone) => {
    const earlier = everyone.filter(
      (other) => other.id < player.id && isSameName(other.name, player.name),
    ).length
    const name = shownName(player.name)
    return { ...player, name: earlier > 0 ? t('name.namesake', { number: earlier + 1, name }) : name }
  })
}

/** Someone from the book of regulars, as an avatar takes them. The id gives them a steady colour, and is no player's. */
export function portrayed({
  name,
  character,
}: Face): Pick<PlayerInfo, 'id' | 'name' | 'level' | 'character'> {
  const id = -[...nameKey(name)].reduce((sum, letter) => sum + letter.charCodeAt(0), 1000)
  return { id, name: shownName(name), level: null, character }
}

/** A table's name as it is shown: in the reader's words, unless someone chose it. */
export function tableName(name: string): string {
  if (name === UNNAMED.solo) return t('home.soloTable')
  if (name === UNNAMED.daily) return t('home.dailyTable')
  if (name === UNNAMED.ladder) return t('home.ladderTable')
  if (name === UNNAMED.pass) return t('pass.title')
  if (name === UNNAMED.served) return t('home.servedTable')
  const owner = ownerIn(name)
  return owner ? t('home.tableName', { name: isolated(owner) }) : isolated(name)
}

/** The place of someone who has left is their own, and never that of the bot which played their cards out. */
export const asPlaced = (player: PlayerInfo): PlayerInfo =>
  player.cover === 'left' ? { ...player, level: null, cover: null } : player

export function levelName(level: string): string {
  const key = `level.${level}`
  return isMessageKey(key) ? t(key) : level
}

export const placeName = (place: number): string => t('place', { place: nouns.place(place) })
