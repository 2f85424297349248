import type { Sitter } from '@shared/table'
import { t, te } from '../i18n'

const MAY_REORDER = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Bidi_Control}]/u

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return MAY_REORDER.test(name) ? `\u2068${name}\u2069` : name
}

/** Whether two names look alike, whatever their case and spacing. */
export function isSameName(a: string, b: string): boolean {
  const look = (name: string): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
  return look(a) === look(b)
}

/** Everyone under the name that is shown: later arrivals with an equal name are marked 2, 3 and so on. */
export function withShownNames<Named extends Pick<Sitter, 'id' | 'name'>>(sitters: Named[]): Named[] {
  return sitters.map((sitter) => {
    const earlier = sitters.filter(
      (other) => other.id < sitter.id && isSameName(other.name, sitter.name),
    ).length
    // The mark goes first, where clipping a long name cannot take it away.
    return { ...sitter, name: (earlier > 0 ? `(${earlier + 1}) ` : '') + isolated(sitter.name) }
  })
}

export function levelName(level: string): string {
  return te(`level.${level}`) ? t(`level.${level}`) : level
}

export const placeName = (place: number): string => t(`place.${Math.min(place, 4)}`, { place })
