import type { Random } from '@core/base/random'

export const CODE_LENGTH = 6
/** With no vowels a code spells no word. L and Q are left out as well, since they pass for I and O. */
const LETTERS = 'BCDFGHJKMNPRSTVWXZ'

export function randomCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => LETTERS[random(LETTERS.length)]).join('')
}

/** A code as it was meant, whatever case, spaces and dashes it was typed with. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\u2212\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase()
}

/** What a QR code holds. The code goes in the fragment, which a browser sends to no server. */
export const linkWithCode = (url: string, code: string): string => `${url}/#code=${code}`

export const codeInLink = (link: string): string | undefined => /#code=([\w-]+)/i.exec(link)?.[1]
