// What a client is shown. Views are built field by field, and nothing is ever removed from the full state to make one.
import { must } from '@core/base/result'
import type { Step } from '@core/engine/shared/events'
import { playerView, stepsFor, watcherView } from '@core/engine/view'
import { epochOf, isInPlay, type TableState } from '@core/table/state'
import { backupInView, canHost } from './backup'
import { type OpenClaim, openClaims } from './claims'
import type { Curtain } from './curtain'
import type { Door } from './door'
import { inBrief } from './evening'
import { forfeitsShownTo } from './forfeits'
import { stepBack } from './games'
import { deviceIn } from './guest-list'
import { isLarge, nextToPlay, splits } from './lobby'
import { desertedFrom } from './ownership'
import type { Person } from './person'
import type { Backup, PartyPorts } from './ports'
import { mayPredict, predictionBy, predictionsBy } from './predictions'
import type { Client, Presence } from './presence'
import type { Reactions } from './reactions'
import type { Regulars } from './regulars'
import { claimsToReturn } from './removal'
import { finalists } from './rounds'
import type { Evening } from './shared/evening'
import type { Wifi } from './shared/network'
import { policyOf } from './shared/policy'
import type { BackupStatus, CurtainView, PlayerInfo, TableView } from './shared/view'
import {
  claimBy,
  hasVanished,
  isInLobby,
  isPlaying,
  ownPlaceOf,
  type PartyState,
  people,
  personWith,
  type Player,
  playersAt,
  type SeatedBot,
  seatedPeople,
  seatedWith,
  seatWith,
  type TableSeat,
  walkedOut,
} from './state'
import type { Tables } from './tables'
import { ownTableOf, tableShownTo } from './watching'

/** The running parts of a party, which requests use and views read. None of them is saved. */
export interface Services {
  presence: Presence
  door: Door
  curtain: Curtain
  reactions: Reactions
  regulars: Regulars
  tables: Tables
  backup: Backup | null
  /** It is kept here so that its password can reach neither a save nor a backup's copy. */
  invitation: { wifi: Wifi | null }
  ports: PartyPorts
}

/** How one game stands, beyond what is saved. */
interface TableStatus {
  seats: PlayerInfo[]
  paused: boolean
  msLeft: number | null
}

/** All that views show beyond the saved party, worked out once for them all. */
export interface LiveStatus {
  /** In the order of the party's tables. In the lobby there is one, for those who would be dealt in. */
  tables: TableStatus[]
  waiting: PlayerInfo[]
  benched: PlayerInfo[]
  splits: boolean
  finalists: TableView['finalists']
  evening: Evening
  claims: OpenClaim[]
  deserted: boolean
  addresses: string[]
  wifi: Wifi | null
  unsaved: boolean
  backup: BackupStatus
  curtain?: CurtainView
}

export function liveStatus(
  state: PartyState,
  { presence, door, curtain, tables, backup, invitation, ports }: Services,
  host: Pick<LiveStatus, 'addresses' | 'unsaved'>,
): LiveStatus {
  const now = ports.clock.now()
  const isSplit = splits(state)
  const next = new Set<Player>(isSplit ? people(state) : nextToPlay(state))
  const infoOf = (player: Player): PlayerInfo =>
    player.kind === 'bot'
      ? botInfo(player)
      : { ...personInfo(state, presence, player), hasRoom: next.has(player) }
  const statusOf = (table: TableState): TableStatus => {
    const { isPaused, msLeft } = tables.of(table)
    return { seats: playersAt(state, table).map(infoOf), paused: isPaused, msLeft }
  }
  return {
    ...host,
    wifi: invitation.wifi,
    tables: isInLobby(state)
      ? [{ seats: state.seats.map(infoOf), paused: false, msLeft: null }]
      : state.tables.map(statusOf),
    waiting: state.waiting.map(infoOf),
    benched: isLarge(state) ? state.benched.map(botInfo) : [],
    splits: isSplit,
    finalists: finalists(state),
    evening: isPlaying(state) ? inBrief(state.evening) : state.evening,
    claims: [...openClaims(state, presence), ...claimsToReturn(state, door.returns, now)],
    deserted: desertedFrom(state, presence) <= now,
    backup: backup?.status ?? 'behind',
    curtain: curtain.view(state),
  }
}

export function botInfo({ id, name, wins, character, level, caretaker, wasOut }: SeatedBot): PlayerInfo {
  return {
    id,
    name,
    wins,
    character,
    level,
    owner: false,
    away: false,
    cover: caretaker ? 'left' : null,
    wasOut,
  }
}

function personInfo(state: PartyState, presence: Presence, person: Person): PlayerInfo {
  const { id, name, wins, character, device } = person
  return {
    id,
    name,
    wins,
    character,
    level: null,
    owner: device === state.owner,
    away: !presence.isHere(person),
    cover: isPlaying(state) && presence.isCovered(state, person) ? 'standIn' : null,
    asking: claimBy(state, device) !== undefined,
    ...(canHost(state, presence, person) && { canHost: true }),
    ...(hasVanished(state, person) && { vanished: true }),
    ...(person.assisted && { assisted: true }),
  }
}

/** The device whose cards a client is shown: its own, or at a shared screen that of whoever has lifted the curtain. */
function viewerOf(state: PartyState, device: string, { curtain }: LiveStatus): string {
  if (!curtain || device !== state.owner) return device
  return seatedPeople(state).find(({ id }) => id === curtain.holder)?.device ?? device
}

/** No secret but the code and the Wi-Fi's password is ever copied in. */
export function tableView(state: PartyState, client: Client, status: LiveStatus): TableView {
  const { device } = client
  const viewer = viewerOf(state, device, status)
  const table = tableShownTo(state, client)
  const { seats, paused, msLeft } = must(status.tables[table ? state.tables.indexOf(table) : 0])
  const isAssisted = seatedWith(state, viewer)?.assisted === true
  const owner = device === state.owner
  const ownPlace = ownPlaceOf(state, device)
  const forfeits = forfeitsShownTo(state, device)
  return {
    id: state.id,
    name: state.name,
    kind: state.kind,
    addresses: status.addresses,
    code: state.guestList.code,
    ...(status.wifi && { wifi: status.wifi }),
    key: must(state.guestList.keys[0]).publicKey,
    rules: state.rules,
    // A client offers hints by this setting. An owner has the switch, and must see how it stands.
    settings: isAssisted && !owner ? { ...state.settings, hints: true } : state.settings,
    seats,
    waiting: status.waiting,
    ...(status.benched.length > 0 && { benched: status.benched }),
    ...(table && state.tables.length > 1 && { round: roundInView(state, table, device) }),
    ...(status.splits && { splits: true }),
    ...(status.finalists && { finalists: status.finalists }),
    ...(table
      ? gameInView(state, table, viewer, owner)
      : { gameNumber: state.gameNumber, game: null, record: null }),
    evening: status.evening,
    ...(forfeits.length > 0 && { forfeits }),
    ...(owner && state.ownForfeits.length > 0 && { ownForfeits: state.ownForfeits.length }),
    ...(status.curtain && { curtain: status.curtain }),
    paused,
    shut: state.settings.locked,
    ...(status.deserted && { deserted: true }),
    msLeft: isAssisted && table?.match.game.phase === 'setup' ? null : msLeft,
    unsaved: status.unsaved,
    ...backupInView(state, status.backup),
    you: {
      id: personWith(state, viewer)?.id ?? null,
      owner,
      ...(ownPlace && { ownPlace: ownPlace.id }),
      ...(table && predictionInView(state, table, device)),
      claiming: claimBy(state, device)?.player ?? null,
      claims: status.claims.filter(({ judges }) => judges.includes(device)).map(({ claim }) => claim),
    },
  }
}

type GameFields =
  'gameNumber' | 'epoch' | 'mayTakeBack' | 'game' | 'record' | 'unturned' | 'walkedOut' | 'held'

function gameInView(
  state: PartyState,
  table: TableState,
  viewer: string,
  isOwner: boolean,
): Pick<TableView, GameFields> {
  const { game, record } = table.match
  const own = seatAt(state, table, viewer)
  const leavers = walkedOut(state, table)
  const isOver = !isInPlay(table)
  const getsRecord = own !== null || (isOwner && policyOf(state).isRunByWindow)
  return {
    gameNumber: table.gameNumber,
    ...(epochOf(table) > 0 && { epoch: epochOf(table) }),
    ...(stepBack(state, own) !== null && { mayTakeBack: true }),
    game: own ? playerView(game, own.seat) : watcherView(game),
    record: isOver && getsRecord ? { ...record } : null,
    ...(isOver && { unturned: game.seats.map(({ faceDown }) => faceDown) }),
    ...(leavers.length > 0 && { walkedOut: leavers }),
    ...(table.paused && { held: table.paused }),
  }
}

/** This device's seat, if it is at this table. At any other it only watches. */
function seatAt(state: PartyState, table: TableState, device: string): TableSeat | null {
  const own = seatWith(state, device)
  return own?.table === table ? own : null
}

function roundInView(state: PartyState, table: TableState, device: string): TableView['round'] {
  const { tables } = state
  const own = ownTableOf(state, device)
  return {
    table: tables.indexOf(table) + 1,
    tables: tables.length,
    inPlay: tables.filter(isInPlay).length,
    ...(own && { own: tables.indexOf(own) + 1 }),
  }
}

function predictionInView(
  state: PartyState,
  table: TableState,
  device: string,
): Pick<TableView['you'], 'name' | 'mayPredict' | 'prediction' | 'predictions'> {
  const name = deviceIn(state.guestList, device)?.watcher?.name
  const prediction = predictionBy(state, device, table)
  const predictions = predictionsBy(state, device).map(({ player }) => player)
  return {
    ...(name !== undefined && { name }),
    ...(mayPredict(state, device, table) && { mayPredict: true }),
    ...(prediction !== undefined && { prediction }),
    ...(predictions.length > 0 && { predictions }),
  }
}

/** The last `count` steps of the game that this client is shown, as it may know them. */
export function lastSteps(state: PartyState, client: Client, status: LiveStatus, count: number): Step[] {
  const table = tableShownTo(state, client)
  if (!table) return []
  const own = seatAt(state, table, viewerOf(state, client.device, status))
  return stepsFor(table.match.history, own?.seat ?? null, count)
}
