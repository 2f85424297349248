import type { Random } from '@core/base/random'
import { fail, ok } from '@core/base/result'
import { hold } from '@core/table/pausing'
import { takeBack } from '@core/table/taking-back'
import { askBackup, withoutBackup } from './backup'
import { claim, settleClaim, takeOwnPlace } from './claims'
import { playOut, receiveMove, start } from './dealing'
import { endEvening } from './evening'
import { deviceIdOf } from './guest-list'
import { abandon, addBot, inLobby, reseat, setLevel, setRules, withoutVanished } from './lobby'
import type { Presence, Client } from './presence'
import { letBack, remove, removedUnder } from './removal'
import type { ReturnRequests } from './return-requests'
import { addPerson, assist, setCharacter, join, leave } from './seating'
import { type SecretSource, withNewCode } from './secrets'
import { keepsToSetGame } from './set-game'
import { policyOf } from './shared/policy'
import type { Request, RequestOf } from './shared/requests'
import { type Change, ownPlaceOf, personWith, seatedPeople, seatWith, type PartyState } from './state'

export interface Context {
  state: PartyState
  presence: Presence
  random: Random
  now: number
  secrets: SecretSource
  returns: ReturnRequests
}

/** Carries out what anyone may ask. The rest needs the owner. */
export function carryOut(
  request: Exclude<Request, { type: 'hint' | 'react' | 'curtain' | 'handOver' | 'startAfresh' }>,
  client: Client,
  context: Context,
): Change {
  const { state, presence } = context
  const person = personWith(state, client.device)
  const seat = seatWith(state, client.device)
  const { isSet } = policyOf(state)
  if (isSet && !keepsToSetGame(request)) return fail('setGame')
  switch (request.type) {
    case 'join': {
      const ownPlace = ownPlaceOf(state, client.device)
      if (ownPlace) return ok(takeOwnPlace(state, ownPlace, client))
      const joined = join(state, client.device, request)
      return isSet && joined.ok && !state.match ? start(joined.value, context.random) : joined
    }
    case 'leave':
      return ok(person ? leave(state, person) : state)
    case 'dress':
      return setCharacter(state, person, request)
    case 'pause':
      return hold(state, client.device, request.paused)
    case 'declineBackup':
      return ok(withoutBackup(state, client.device))
    case 'claim':
      return claim(state, presence, client, request)
    case 'settleClaim':
      return settleReturn(client, request, context) ?? settleClaim(state, presence, client, request)
    case 'move':
      return seat === null ? fail('notSeated') : receiveMove(state, seat, request)
    case 'playOut':
      return seat === null ? fail('notSeated') : playOut(state, seat, context.random)
    case 'takeBack':
      return seat === null ? fail('notSeated') : takeBack(state, seat)
    default:
      return client.device === state.owner ? carryOutForOwner(request, context) : fail('ownerOnly')
  }
}

type OwnerRequest = Exclude<
  Request,
  {
    type:
      | 'join'
      | 'leave'
      | 'claim'
      | 'settleClaim'
      | 'move'
      | 'playOut'
      | 'takeBack'
      | 'hint'
      | 'dress'
      | 'react'
      | 'pause'
      | 'curtain'
      | 'declineBackup'
      | 'handOver'
      | 'startAfresh'
  }
>

function carryOutForOwner(request: OwnerRequest, context: Context): Change {
  const { state } = context
  switch (request.type) {
    case 'start':
      return inLobby(state, (lobby) =>
        start(request.withAway ? lobby : withoutVanished(lobby), context.random),
      )
    case 'newCode':
      return ok(withNewCode(state, context.secrets))
    case 'toLobby':
      return ok(abandon(state))
    case 'endEvening':
      return endEvening(state)
    case 'reseat':
      return inLobby(state, (lobby) => reseat(lobby, request.order, context.random))
    case 'setRules':
      return inLobby(state, (lobby) => setRules(lobby, request.rules))
    case 'configure':
      return ok({ ...state, settings: { ...state.settings, ...request.settings } })
    case 'addBot':
      return inLobby(state, (lobby) => addBot(lobby, request.level))
    case 'addPerson':
      return inLobby(state, (lobby) => addPerson(lobby, deviceIdOf(context.secrets.newToken()), request.name))
    case 'setLevel':
      return inLobby(state, (lobby) => setLevel(lobby, request.player, request.level))
    case 'remove':
      return remove(state, request.player)
    case 'askBackup':
      return askBackup(state, context.presence, request.player)
    case 'assist':
      return assist(state, request)
    case 'handToBot':
      return handToBot(state, request.player)
  }
}

/** Null unless the claim is a removed person's, to come back. */
function settleReturn(
  { device }: Client,
  { claim: id, approve }: RequestOf<'settleClaim'>,
  context: Context,
): Change | null {
  const { state, returns, now } = context
  const removed = removedUnder(state, id)
  if (!removed) return null
  if (device !== state.owner) return fail('ownerOnly')
  if (!approve) returns.refuse(id, now)
  return ok(approve ? letBack(state, removed) : state)
}

function handToBot(state: PartyState, id: number): Change {
  if (!policyOf(state).isShared) return fail('noStandIns')
  if (!seatedPeople(state).some((person) => person.id === id)) return fail('noSuchPlayer')
  return ok(state.handedOver.includes(id) ? state : { ...state, handedOver: [...state.handedOver, id] })
}
