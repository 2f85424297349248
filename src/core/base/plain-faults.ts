import type * as z from 'zod/mini'
import { asMessage, because, type Cause } from './cause'
import { clipped } from './faults'

const KINDS = ['string', 'number', 'int', 'boolean', 'array', 'object'] as const

/** Has a schema word its faults for someone who typed the file, where it has no words of its own. */
export const IN_PLAIN_WORDS: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue) {
    switch (issue.code) {
      case 'invalid_type':
        return must(kindOf(issue.expected === 'record' ? 'object' : issue.expected), issue.input)
      case 'too_big':
        return must(because('wanted.atMost', { limit: String(issue.maximum) }), issue.input)
      case 'too_small':
        return must(because('wanted.atLeast', { limit: String(issue.minimum) }), issue.input)
      case 'invalid_value':
        return must(oneOf(issue.values), issue.input)
      case 'invalid_union': {
        const { options, discriminator = '', input } = issue
        if (!Array.isArray(options)) return undefined
        return must(oneOf(options), (input as Record<string, unknown>)[discriminator])
      }
      case 'unrecognized_keys':
        return asMessage(because('noPlace', { given: shown(issue.keys[0]) }))
      default:
        return undefined
    }
  },
}

function must(wanted: Cause, given: unknown): string {
  return asMessage(
    given === undefined
      ? because('missing', { wanted })
      : because('mustInstead', { wanted, given: shown(given) }),
  )
}

function kindOf(expected: string): Cause {
  const kind = KINDS.find((known) => known === expected)
  return kind ? because(`wanted.${kind}`) : expected
}

function oneOf(values: unknown[]): Cause {
  return because('wanted.oneOf', { values: values.map(quoted).join(', ') })
}

const quoted = (value: unknown): string => (typeof value === 'string' ? `"${clipped(value)}"` : String(value))

function shown(value: unknown): Cause {
  if (Array.isArray(value)) return because('given.list')
  return typeof value === 'object' && value !== null ? because('given.object') : quoted(value)
}
