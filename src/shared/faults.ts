import type * as z from 'zod'

/** The first thing wrong with some data, and where: `rules.handSize: Too big: …`. */
export function firstFault(error: z.ZodError): string {
  const [issue] = error.issues
  if (!issue) return error.message
  const place = issue.path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '')
  return place ? `${place}: ${issue.message}` : issue.message
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown)
}

/** The code of a failed system call, such as `ENOENT`. */
export function codeOf(thrown: unknown): string | null {
  return thrown instanceof Error && 'code' in thrown && typeof thrown.code === 'string' ? thrown.code : null
}

/** Text that is not JSON gives undefined, which no schema accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
