import * as z from 'zod/mini'
import { asMessage, because, type Cause } from '@core/base/cause'
import { firstFault } from '@core/base/faults'
import { fileHeader, LATEST_VERSION, RULES_FORMAT } from '@core/base/file-header'
import { writtenNameSchema } from '@core/base/file-limits'
import { nameSchema } from '@core/base/names'
import { fail, ok, type Result } from '@core/base/result'
import { IN_PLAIN_WORDS } from '@core/base/schema-messages'
import { tidyOptions } from './options'
import { type Rules, writtenRulesSchema } from './presets'

const rulesFileSchema = z.object(
  {
    ...fileHeader(RULES_FORMAT),
    name: z.pipe(writtenNameSchema, nameSchema),
    rules: writtenRulesSchema,
  },
  { error: asMessage(because('notRules')) },
)

export type NamedRules = Rules & { name: string }

/** The name stands beside the rules, where every release looks for it. */
export function rulesFile({ name, rules }: { name: string; rules: Rules }): object {
  return {
    format: RULES_FORMAT,
    version: LATEST_VERSION,
    name,
    rules: tidyOptions({ ...rules, name: undefined }),
  }
}

export function readRuleSet(document: unknown): Result<{ name: string; rules: NamedRules }, Cause> {
  const file = rulesFileSchema.safeParse(document, IN_PLAIN_WORDS)
  if (!file.success) return fail(firstFault(file.error))
  const { name, rules } = file.data
  return ok({ name, rules: { ...rules, name } })
}
