import { must } from '@core/base/result'
import type { Step } from '@core/engine/shared/events'
import { playerView, stepsFor, watcherView } from '@core/engine/view'
import { isPaused } from '@core/table/autoplay'
import { epochOf, stepBack } from '@core/table/taking-back'
import { backupInView, canHost } from './backup'
import type { OpenClaim } from './claims'
import { hasPlace } from './door'
import { inBrief } from './evening'
import { nextToPlay } from './lobby'
import type { Presence, Client } from './presence'
import type { BackupStatus } from './shared/backup'
import type { Evening } from './shared/evening'
import { policyOf } from './shared/policy'
import type { CurtainView, PlayerInfo, TableView } from './shared/view'
import {
  claimBy,
  hasVanished,
  isAssisted,
  isPlaying,
  ownPlaceOf,
  personWith,
  type Player,
  seatedPeople,
  seatWith,
  type PartyState,
  walkedOut,
} from './state'

/** What every view shows of who is here, worked out once for them all. */
export interface Attendance {
  seats: PlayerInfo[]
  waiting: PlayerInfo[]
  paused: boolean
  evening: Evening
}

/** What a view needs to know beyond the saved table. */
export interface Surroundings extends Attendance {
  claims: OpenClaim[]
  deserted: boolean
  addresses: string[]
  msLeft: number | null
  unsaved: boolean
  backup: BackupStatus
  curtain?: CurtainView
}

export function attendanceAt(state: PartyState, presence: Presence): Attendance {
  const next: Player[] = nextToPlay(state)
  const infoOf = (player: Player): PlayerInfo => {
    const { id, name, wins, character } = player
    if (player.kind === 'bot') {
      const cover = player.caretaker ? 'left' : null
      return {
        id,
        name,
        wins,
        character,
        level: player.level,
        owner: false,
        away: false,
        cover,
        wasOut: player.wasOut,
      }
    }
    return {
      id,
      name,
      wins,
      character,
      level: null,
      owner: player.device === state.owner,
      away: !presence.isHere(player),
      cover: isPlaying(state) && presence.isCovered(state, player) ? 'standIn' : null,
      hasRoom: next.includes(player),
      asking: claimBy(state, player.device) !== undefined,
      ...(canHost(state, presence, player) && { canHost: true }),
      ...(hasVanished(state, player) && { vanished: true }),
      ...(player.assisted && { assisted: true }),
    }
  }
  return {
    seats: state.seats.map(infoOf),
    waiting: state.waiting.map(infoOf),
    paused: isPaused(state, presence),
    evening: isPlaying(state) ? inBrief(state.evening) : state.evening,
  }
}

/** The device whose cards a visitor is shown: their own, or at a shared screen that of whoever has lifted the curtain. */
function eyesOf(state: PartyState, { device }: Client, { curtain }: Surroundings): string {
  if (!curtain || device !== state.owner) return device
  return seatedPeople(state).find(({ id }) => id === curtain.holder)?.device ?? device
}

/** Built field by field, as a game's views are: no secret but the code is ever copied in. */
export function tableView(state: PartyState, client: Client, around: Surroundings): TableView {
  const { device } = client
  const eyes = eyesOf(state, client, around)
  const seat = seatWith(state, eyes)
  const game = state.match?.game
  const owner = device === state.owner
  const ownPlace = ownPlaceOf(state, device)
  const leavers = walkedOut(state)
  const getsRecord = seat !== null || (owner && policyOf(state).isRunByWindow)
  return {
    id: state.id,
    name: state.name,
    kind: state.kind,
    addresses: around.addresses,
    code: state.party.code,
    key: must(state.party.keys[0]).publicKey,
    rules: state.rules,
    // A client offers hints by this setting. An owner has the switch, and must see how it stands.
    settings: isAssisted(state, seat) && !owner ? { ...state.settings, hints: true } : state.settings,
    seats: around.seats,
    waiting: around.waiting,
    gameNumber: state.gameNumber,
    ...(epochOf(state) > 0 && { epoch: epochOf(state) }),
    ...(stepBack(state, seat) !== null && { mayTakeBack: true }),
    game: !game ? null : seat === null ? watcherView(game) : playerView(game, seat),
    record: state.match && game?.phase === 'over' && getsRecord ? { ...state.match.record } : null,
    ...(game?.phase === 'over' && { unturned: game.seats.map(({ faceDown }) => faceDown) }),
    ...(leavers.length > 0 && { walkedOut: leavers }),
    evening: around.evening,
    ...(around.curtain && { curtain: around.curtain }),
    paused: around.paused,
    ...(state.held && { held: state.held }),
    shut: state.settings.locked,
    ...(around.deserted && { deserted: true }),
    msLeft: isAssisted(state, seat) && game?.phase === 'setup' ? null : around.msLeft,
    unsaved: around.unsaved,
    ...backupInView(state, around.backup),
    you: {
      id: personWith(state, eyes)?.id ?? null,
      owner,
      ...(ownPlace && { ownPlace: ownPlace.id }),
      claiming: claimBy(state, device)?.player ?? null,
      claims: around.claims.filter(({ judges }) => judges.includes(device)).map(({ claim }) => claim),
    },
  }
}

/** The game's last `count` steps, as this visitor may know them. */
export function lastSteps(state: PartyState, client: Client, around: Surroundings, count: number): Step[] {
  return stepsFor(state.match?.history ?? [], seatWith(state, eyesOf(state, client, around)), count)
}

/** All plain watchers are sent the very same thing. */
export function isPlainWatcher(state: PartyState, { device }: Client): boolean {
  return !claimBy(state, device) && !hasPlace(state, device)
}

/** Whether two states differ at most in who holds a token, which no view shows. */
export function looksTheSame(before: PartyState, after: PartyState): boolean {
  const fields = Object.keys({ ...before, ...after }) as (keyof PartyState)[]
  return fields.every((field) =>
    field === 'party' ? before.party.code === after.party.code : before[field] === after[field],
  )
}
