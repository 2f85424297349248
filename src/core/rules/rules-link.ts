// A link to the web game that carries a table's rules. They go in the fragment, which is never sent to a server.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js'
import { because, type Cause } from '@core/base/cause'
import { firstFault } from '@core/base/faults'
import { fail, ok, type Result } from '@core/base/result'
import { IN_PLAIN_WORDS } from '@core/base/schema-messages'
import { type Rules, writtenRulesSchema } from './presets'

const MARK = '#rules='

export const linkWithRules = (address: string, rules: Rules): string =>
  address + MARK + toBase64url(new TextEncoder().encode(JSON.stringify(rules)))

/** Null for a fragment that is not about rules. */
export function rulesInLink(fragment: string): Result<Rules, Cause> | null {
  if (!fragment.startsWith(MARK)) return null
  let written: unknown
  try {
    written = JSON.parse(new TextDecoder().decode(fromBase64url(fragment.slice(MARK.length))))
  } catch {
    return fail(because('brokenLink'))
  }
  const rules = writtenRulesSchema.safeParse(written, IN_PLAIN_WORDS)
  return rules.success ? ok(rules.data) : fail(firstFault(rules.error))
}
