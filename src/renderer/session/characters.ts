import type { InjectionKey } from 'vue'
import { tidyName } from '@core/base/names'
import { type Character, CHARACTERS } from '@core/party/shared/characters'
import type { PlayerInfo, TableSettings } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { isolated } from './names'

/** The game shown is a replay or practice. It is not the live table's, whatever its players' ids. */
export const IS_REPLAY: InjectionKey<boolean> = Symbol('is replay')

/** A person's chosen one, the one that a bot is named for, or null for an initial. */
export function characterOf({
  name,
  level,
  character,
}: Pick<PlayerInfo, 'name' | 'level' | 'character'>): Character | null {
  const chosen = CHARACTERS.find((known) => known === character)
  if (chosen || level === null) return chosen ?? null
  // A shown name may carry a namesake's mark.
  const words = name.toLowerCase().split(/[^a-z]+/)
  const sum = [...tidyName(name)].reduce((total, letter) => total + letter.charCodeAt(0), 0)
  return CHARACTERS.find((known) => words.includes(known)) ?? CHARACTERS[sum % CHARACTERS.length] ?? null
}

export const initialOf = (name: string): string =>
  /\p{L}\p{M}?|\p{Extended_Pictographic}/u.exec(name)?.[0] ?? [...tidyName(name)][0] ?? '?'

/** What this table calls its loser. */
export function foolTitle({ settings }: { settings: Pick<TableSettings, 'foolTitle'> }): string {
  return settings.foolTitle ? isolated(settings.foolTitle) : t('character.fool')
}
