import * as z from 'zod/mini'
import { parseJson } from '@core/base/faults'
import { must } from '@core/base/result'
import { stepSchema } from '@core/engine/shared/events'
import { moveSchema } from '@core/engine/shared/moves'
import { gameViewSchema, type Offer } from '@core/engine/shared/view'
import { restored } from '@core/host/shared/changes'
import { type ServerMessage, serverMessageSchema } from '@core/host/shared/messages'
import { TABLE_MESSAGES } from '@core/party/shared/messages'
import { type TableView, tableViewSchema } from '@core/party/shared/view'

type Kinds = z.ZodMiniDiscriminatedUnion<readonly z.ZodMiniObject[]>

/** Whether something names one of these kinds, whatever the rest of it holds. */
function isKnown(kinds: Kinds, sent: unknown): boolean {
  const { discriminator, options } = kinds._zod.def
  return options.some(
    ({ shape }) => z.safeParse(must(shape[discriminator]), Object(sent)[discriminator]).success,
  )
}

function skippingUnknown<Item extends Kinds>(list: z.ZodMiniArray<Item>): z.ZodMiniType<z.output<Item>[]> {
  return z.pipe(
    z.transform((sent): unknown =>
      Array.isArray(sent) ? sent.filter((item) => isKnown(list.def.element, item)) : sent,
    ),
    list,
  )
}

const own = gameViewSchema.shape.own.def.innerType
const { offer } = own.shape
/** A code is kept as it came, and is put into words as any unknown refusal is. */
const whyNot = z.record(z.string(), z.nullable(z.string())) as z.ZodMiniType as z.ZodMiniType<Offer['whyNot']>
const game = z.extend(gameViewSchema, {
  own: z.nullable(z.extend(own, { offer: z.extend(offer, { whyNot }) })),
})
const tableAndSteps = {
  table: z.extend(tableViewSchema, { game: z.nullable(game) }),
  steps: z.array(z.extend(stepSchema, { events: skippingUnknown(stepSchema.shape.events) })),
}

/** The fields in which a later host may say more than this release knows, as a client reads them. */
const LENIENT: Partial<Record<ServerMessage['type'], z.core.$ZodShape>> = {
  welcome: tableAndSteps,
  update: tableAndSteps,
  news: { items: skippingUnknown(TABLE_MESSAGES.news.shape.items) },
  hint: {
    advice: z.pipe(
      z.transform((sent): unknown => (isKnown(moveSchema, Object(sent).move) ? sent : null)),
      TABLE_MESSAGES.hint.shape.advice,
    ),
  },
}

const READERS = new Map<unknown, z.ZodMiniType>(
  serverMessageSchema.def.options.map(
    (message: z.ZodMiniObject<{ type: z.ZodMiniLiteral<ServerMessage['type']> }>) => {
      const type = must(message.shape.type.def.values[0])
      return [type, z.extend(message, LENIENT[type] ?? {})]
    },
  ),
)

type Reading = ServerMessage | 'unknown' | 'misshapen'

/**
 * A host's message, less whatever is not known here. A later host may add kinds of thing, but never sends a known one
 * in another shape, so a message that is `misshapen` means that the two cannot play together. A `change` is read
 * as the update that it makes of the `latest` view.
 */
export function readFromHost(text: string | null, latest: TableView | null = null): Reading {
  const message = read(parseJson(text ?? ''))
  if (typeof message === 'string' || message.type !== 'change') return message
  return latest ? read(restored(latest, message)) : 'misshapen'
}

function read(sent: unknown): Reading {
  const reader = READERS.get(Object(sent).type)
  if (!reader) return 'unknown'
  return (reader.safeParse(sent).data as ServerMessage | undefined) ?? 'misshapen'
}
