// Versions 1 and 2 of a saved table hold tokens, and no party. This makes version 3 of them.
import * as z from 'zod/mini'
import { type Device, deviceIdOf, type FormerPerson, newGuestList } from '@core/party/guest-list'
import { noticeSchema } from '@core/party/shared/news'
import { isPlaying, type PartyState, changePlayers } from '@core/party/state'

const withToken = z.looseObject({ token: z.string() })
const players = z.array(z.looseObject({ token: z.optional(z.string()) }))

/** Only what changes. The rest is checked afterwards, as that of any save is. */
export const earlierTableSchema = z.looseObject({
  version: z.literal([1, 2]),
  settings: z.looseObject({}),
  owner: z.nullable(z.string()),
  seats: players,
  waiting: players,
  nextPlayerId: z.int(),
  claims: z._default(z.array(withToken), []),
  former: z._default(
    z.array(
      z.extend(withToken, { wins: z.int(), news: z.nullable(noticeSchema), player: z.optional(z.int()) }),
    ),
    [],
  ),
  news: z._default(z.array(z.looseObject({ kind: z.string() })), []),
  evening: z.optional(
    z.looseObject({ standings: z.array(z.looseObject({ id: z.int(), name: z.string() })) }),
  ),
  backup: z.optional(withToken),
  backupAsked: z.optional(z.string()),
})
type EarlierTable = z.infer<typeof earlierTableSchema>

export function migratedTable({ former, ...table }: EarlierTable): object {
  const devices = new Map<string, Device>()
  function deviceFor(token: string, notice?: Device['notice']): string {
    const id = deviceIdOf(token)
    devices.set(id, { id, address: null, notice: notice ?? devices.get(id)?.notice })
    return id
  }
  const hashed = ({ token, ...rest }: z.infer<typeof withToken>): object => ({
    ...rest,
    device: deviceFor(token),
  })
  function migratedPlayer({ token, ...player }: EarlierTable['seats'][number], hasCards: boolean): object {
    if (token === undefined) return player
    const device = deviceFor(token)
    return { ...player, firstDevice: device, device, dealtTo: hasCards ? [device] : undefined }
  }

  let { nextPlayerId } = table
  const people = former.flatMap(({ token, wins, news, player }): FormerPerson[] => {
    const device = deviceFor(token, news ?? undefined)
    if (player === undefined && wins === 0) return []
    const name = table.evening?.standings.find(({ id }) => id === player)?.name ?? ''
    return [{ kind: 'person', id: player ?? nextPlayerId++, name, wins, firstDevice: device, device }]
  })
  const migrated = {
    ...table,
    settings: { ...table.settings, open: false },
    owner: table.owner === null ? null : deviceFor(table.owner),
    seats: table.seats.map((player) => migratedPlayer(player, Boolean(table.record))),
    waiting: table.waiting.map((player) => migratedPlayer(player, false)),
    nextPlayerId,
    claims: table.claims.map(hashed),
    news: table.news.map((item) => (item.kind === 'seatGiven' ? { ...item, withCards: true } : item)),
    backup: table.backup && hashed(table.backup),
    backupAsked: table.backupAsked && deviceFor(table.backupAsked),
  }
  return { ...migrated, party: { ...newGuestList(), devices: [...devices.values()], former: people } }
}

/** These versions count the win of someone who went out first as soon as they leave. It is now counted when the game ends. */
export function withoutEarlyWin(state: PartyState): PartyState {
  const winner = state.seats[state.tables[0]?.match.game.places[0] ?? -1]
  if (!isPlaying(state) || winner?.kind !== 'bot' || !winner.wasOut) return state
  return changePlayers(state, (player) =>
    player.id === winner.id ? { ...player, wins: Math.max(0, player.wins - 1) } : player,
  )
}
