import * as z from 'zod'

export const MAX_NAME_LENGTH = 40

/** Any script, emoji or markup is welcome, since names are only ever shown as text. */
export function nameFault(name: string): 'nameMissing' | 'nameTooLong' | 'nameNotText' | null {
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return 'nameMissing'
  if ([...name].length > MAX_NAME_LENGTH) return 'nameTooLong'
  return /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name) ? 'nameNotText' : null
}

export const nameSchema = z.string().refine((name) => !nameFault(name), {
  error: `must be one line of 1 to ${MAX_NAME_LENGTH} characters`,
})
