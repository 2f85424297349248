import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import * as z from 'zod/mini'
import { stepSchema } from '@core/engine/shared/events'
import { MOVE_REFUSALS, moveSchema } from '@core/engine/shared/moves'
import { gameViewSchema } from '@core/engine/shared/view'
import { FAREWELLS, helloSchema, pongSchema, serverMessageSchema } from '@core/host/shared/messages'
import { requestSchema } from '@core/party/requests'
import { eveningSchema } from '@core/party/shared/evening'
import { REFUSALS } from '@core/party/shared/messages'
import { newsSchema } from '@core/party/shared/news'
import { tableSettingsSchema, tableSummarySchema, tableViewSchema } from '@core/party/shared/view'
import { cardSchema, rankSchema } from '@core/rules/cards'
import { OPTION_NAMES } from '@core/rules/options'
import { presetIdSchema, rulesSchema, writtenRulesSchema } from '@core/rules/presets'
import { tableInfoSchema } from '@protocol/table-info'

const PAGE = readFileSync('docs/protocol.md', 'utf8')

/** Under each heading, every kind, field or code of the schema has a row, which names all that lies within it. */
const SECTIONS = {
  'table.json': tableInfoSchema,
  'From the client': z.discriminatedUnion('type', [helloSchema, pongSchema]),
  'From the host': serverMessageSchema,
  'The table': tableViewSchema,
  'The tables of a round': tableSummarySchema,
  Settings: tableSettingsSchema,
  Players: tableViewSchema.shape.seats.def.element,
  'The evening': eveningSchema,
  'The game': gameViewSchema,
  'The offer': gameViewSchema.shape.own.def.innerType.shape.offer,
  Steps: stepSchema,
  Events: stepSchema.shape.events.def.element,
  News: newsSchema,
  Farewells: z.enum(FAREWELLS),
  Requests: requestSchema,
  Moves: moveSchema,
  Refusals: z.enum(REFUSALS),
}
const TOLD_ELSEWHERE = new Set([
  ...Object.values(SECTIONS),
  ...[cardSchema, rankSchema, presetIdSchema, rulesSchema, writtenRulesSchema],
])

/** The names of the fields and values within a schema. */
function namesIn(schema) {
  return TOLD_ELSEWHERE.has(schema) ? [] : ownNamesIn(schema)
}

function ownNamesIn(schema) {
  const { def } = schema
  if (def.innerType) return namesIn(def.innerType)
  switch (def.type) {
    case 'object':
      return Object.entries(def.shape).flatMap(([name, field]) =>
        // A setting's values are listed once, under Settings.
        field.def.innerType && field.def.innerType === tableSettingsSchema.shape[name]
          ? [name]
          : [name, ...namesIn(field)],
      )
    case 'array':
      return namesIn(def.element)
    case 'record':
      return namesIn(def.valueType)
    case 'union':
      return def.options.flatMap(namesIn)
    case 'enum':
      return schema.options.join() === MOVE_REFUSALS.join() ? [] : schema.options
    case 'literal':
      return def.values.filter((value) => typeof value === 'string')
    case 'string':
    case 'number':
    case 'boolean':
      return []
    default:
      throw new Error(`Teach this test to look inside a ${def.type}.`)
  }
}

/** The rows that a schema calls for, each with the names that it must hold. */
function rowsFor(schema) {
  const { type, shape, discriminator } = schema.def
  if (type === 'enum') return schema.options.map((code) => [code, []])
  if (type === 'object') return Object.entries(shape).map(([name, field]) => [name, namesIn(field)])
  return schema.def.options.map((kind) => [
    kind.shape[discriminator].def.values[0],
    ownNamesIn(z.omit(kind, { [discriminator]: true })),
  ])
}

const quotedIn = (text) => [...text.matchAll(/`(.+?)`/g)].flatMap(([, code]) => code.match(/[\w-]+/g) ?? [])

/** The rows of the tables under a heading, by each name in their first cell. */
function rowsUnder(heading) {
  const section = PAGE.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`)) ?? ''
  const rows = [...section.matchAll(/^\|(.+?)\|(.*)$(?!\n\| *-)/gm)]
  return new Map(rows.flatMap(([, first, rest]) => quotedIn(first).map((name) => [name, quotedIn(rest)])))
}

function faultsUnder(heading, schema) {
  const [written, wanted] = [rowsUnder(heading), new Map(rowsFor(schema))]
  const missing = [...wanted].flatMap(([row, names]) =>
    written.has(row)
      ? names.filter((name) => !written.get(row).includes(name)).map((name) => `${row} lacks ${name}`)
      : `no row for ${row}`,
  )
  return [...missing, ...[...written.keys()].filter((row) => !wanted.has(row)).map((row) => `${row} is gone`)]
}

test.each(Object.keys(SECTIONS))('"%s" lists all that its schema holds', (heading) => {
  expect(faultsUnder(heading, SECTIONS[heading])).toEqual([])
})

test('the options are a link away', () => {
  expect(PAGE).toContain('(rules.md#options)')
  const named = quotedIn(readFileSync('docs/rules.md', 'utf8'))
  expect([...OPTION_NAMES, ...presetIdSchema.options].filter((name) => !named.includes(name))).toEqual([])
})

describe('the check notices', () => {
  const { Events, Refusals, Players } = SECTIONS
  const events = (...options) => z.discriminatedUnion('type', options)
  const withSeat = (event) =>
    event.shape.type.def.values[0] === 'dealt' ? z.extend(event, { seat: z.int() }) : event

  test.each([
    ['no row for mood', 'Players', z.extend(Players, { mood: z.optional(z.string()) })],
    ['cover lacks asleep', 'Players', z.extend(Players, { cover: z.nullable(z.enum(['left', 'asleep'])) })],
    ['wins lacks today', 'Players', z.extend(Players, { wins: z.array(z.object({ today: z.int() })) })],
    ['away is gone', 'Players', z.omit(Players, { away: true })],
    ['no row for sang', 'Events', events(...Events.def.options, z.object({ type: z.literal('sang') }))],
    ['dealt lacks seat', 'Events', events(...Events.def.options.map(withSeat))],
    ['no row for tooLoud', 'Refusals', z.enum([...Refusals.options, 'tooLoud'])],
  ])('%s', (fault, heading, schema) => {
    expect(faultsUnder(heading, schema)).toContain(fault)
  })
})
