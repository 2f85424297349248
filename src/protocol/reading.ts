import * as z from 'zod'
import { parseJson } from '@core/base/faults'
import { stepSchema } from '@core/engine/shared/events'
import { moveSchema } from '@core/engine/shared/moves'
import { gameViewSchema, type Offer } from '@core/engine/shared/view'
import { type ServerMessage, serverMessageSchema } from '@core/host/shared/messages'
import { TABLE_MESSAGES } from '@core/party/shared/messages'
import { tableViewSchema } from '@core/party/shared/view'

type Kinds = z.ZodDiscriminatedUnion<readonly z.ZodObject[]>

/** Whether something names one of these kinds, whatever the rest of it holds. */
function isKnown({ def: { discriminator, options } }: Kinds, sent: unknown): boolean {
  return options.some(({ shape }) => z.safeParse(shape[discriminator], Object(sent)[discriminator]).success)
}

function skippingUnknown<Item extends Kinds>(list: z.ZodArray<Item>): z.ZodType<z.output<Item>[]> {
  return z.preprocess(
    (sent) => (Array.isArray(sent) ? sent.filter((item) => isKnown(list.element, item)) : sent),
    list,
  )
}

const own = gameViewSchema.shape.own.unwrap()
const { offer } = own.shape
/** A code is kept as it came, and is put into words as any unknown refusal is. */
const whyNot = z.record(z.string(), z.string().nullable()) as z.ZodType as z.ZodType<Offer['whyNot']>
const game = gameViewSchema.extend({ own: own.extend({ offer: offer.extend({ whyNot }) }).nullable() })
const tableAndSteps = {
  table: tableViewSchema.extend({ game: game.nullable() }),
  steps: z.array(stepSchema.extend({ events: skippingUnknown(stepSchema.shape.events) })),
}

/** The fields in which a later host may say more than this release knows, as a client reads them. */
const LENIENT: Partial<Record<ServerMessage['type'], z.ZodRawShape>> = {
  welcome: tableAndSteps,
  update: tableAndSteps,
  news: { items: skippingUnknown(TABLE_MESSAGES.news.shape.items) },
  hint: {
    advice: z.preprocess(
      (sent) => (isKnown(moveSchema, Object(sent).move) ? sent : null),
      TABLE_MESSAGES.hint.shape.advice,
    ),
  },
}

const READERS = new Map<unknown, z.ZodType>(
  serverMessageSchema.options.map((message: z.ZodObject<{ type: z.ZodLiteral<ServerMessage['type']> }>) => {
    const type = message.shape.type.value
    return [type, message.extend(LENIENT[type] ?? {})]
  }),
)

/**
 * A host's message, less whatever is not known here. A later host may add kinds of thing, but never sends a known one
 * in another shape, so a message that is `misshapen` means that the two cannot play together.
 */
export function readFromHost(text: string | null): ServerMessage | 'unknown' | 'misshapen' {
  const sent = parseJson(text ?? '')
  const reader = READERS.get(Object(sent).type)
  if (!reader) return 'unknown'
  return (reader.safeParse(sent).data as ServerMessage | undefined) ?? 'misshapen'
}
