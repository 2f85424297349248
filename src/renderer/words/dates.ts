let format: Intl.DateTimeFormat | undefined

/** In the system's own style. Making a format is slow, so it is made once, and not at launch. */
export function dateInWords(iso: string): string {
  format ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  return format.format(new Date(iso))
}
