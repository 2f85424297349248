import type { Sitter } from '@shared/table'
import { t, te } from '../i18n'

const MAY_REORDER = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Bidi_Control}]/u

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return MAY_REORDER.test(name) ? `\u2068${name}\u2069` : name
}

/** Everyone under the name that is shown: later arrivals with an equal name are marked 2, 3 and so on. */
export function withShownNames<Named extends Pick<Sitter, 'id' | 'name'>>(sitters: Named[]): Named[] {
  const likeness = ({ name }: Named): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
  return sitters.map((sitter) => {
    const earlier = sitters.filter(
      (other) => other.id < sitter.id && likeness(other) === likeness(sitter),
    ).length
    // The mark goes first, where clipping a long name cannot take it away.
    return { ...sitter, name: (earlier > 0 ? `(${earlier + 1}) ` : '') + isolated(sitter.name) }
  })
}

export function levelName(level: string): string {
  return te(`level.${level}`) ? t(`level.${level}`) : level
}

export const placeName = (place: number): string => t(`place.${Math.min(place, 4)}`, { place })
