import * as z from 'zod/mini'
import { because, mustBe } from './cause'

export const MAX_NAME_LENGTH = 40

const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/gu
/** What is drawn as nothing when it stands alone, though Unicode does not call it a space. */
const BLANK = /[\p{M}\p{Cf}\u2800\uFFFC\u{1D159}]/gu
/** Embeddings, overrides and isolates, which reach past the end of a name into the text around it. */
const REORDERING = /[\u202A-\u202E\u2066-\u2069]/gu

/** A name as it is kept and shown. */
export const tidyName = (typed: string): string => typed.replace(REORDERING, '').trim()

function lineFault(name: string): 'nameMissing' | 'nameTooLong' | 'nameNotText' | null {
  if (name.replace(INVISIBLE, '') === '') return 'nameMissing'
  if ([...name].length > MAX_NAME_LENGTH) return 'nameTooLong'
  return /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name) ? 'nameNotText' : null
}

/** Any script, emoji or markup is welcome, since names are only ever shown as text. */
export function nameFault(name: string): ReturnType<typeof lineFault> {
  return lineFault(name) ?? (lineFault(name.replace(BLANK, '')) === 'nameMissing' ? 'nameMissing' : null)
}

/** A name in a file may look blank: refusing it would lose the file. */
export const nameSchema = z.string().check(
  z.refine((name) => !lineFault(name), {
    error: mustBe(because('wanted.line', { limit: MAX_NAME_LENGTH })),
  }),
)

/** The same for names that look alike, whatever their case and spacing. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(INVISIBLE, '').replaceAll('\u2800', '')
}

export const isSameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b)
