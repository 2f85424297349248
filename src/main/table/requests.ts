import type { Request } from '@shared/protocol'
import type { Random } from '@shared/random'
import { fail, ok } from '@shared/result'
import { receiveMove, start } from './dealing'
import { addBot, inLobby, setLevel, setRules, toLobby } from './lobby'
import type { Presence, Visitor } from './presence'
import { join, remove } from './seating'
import {
  type Change,
  people,
  personWith,
  replacePlayer,
  seatedPeople,
  seatWith,
  type TableState,
} from './state'

export interface Context {
  state: TableState
  presence: Presence
  random: Random
}

/** Carries out what anyone may ask. The rest needs the owner. */
export function carryOut(
  request: Exclude<Request, { type: 'hint' }>,
  visitor: Visitor,
  context: Context,
): Change {
  const { state, presence } = context
  const person = personWith(state, visitor.token)
  const seat = seatWith(state, visitor.token)
  switch (request.type) {
    case 'join':
      if (person) presence.covered.delete(person.id)
      return join(state, visitor.token, request.name)
    case 'leave':
      return person ? remove(state, person.id) : ok(state)
    case 'claim':
      return seat === null ? claim(visitor, request.player, context) : fail('alreadySeated')
    case 'move':
      return seat === null ? fail('notSeated') : receiveMove(state, seat, request)
    default:
      return visitor.token === state.owner ? carryOutForOwner(request, context) : fail('ownerOnly')
  }
}

type OwnerRequest = Exclude<Request, { type: 'join' | 'leave' | 'claim' | 'move' | 'hint' }>

function carryOutForOwner(request: OwnerRequest, context: Context): Change {
  const { state } = context
  switch (request.type) {
    case 'start':
      return inLobby(state, (lobby) => start(lobby, context.random))
    case 'toLobby':
      return ok(toLobby(state))
    case 'setRules':
      return inLobby(state, (lobby) => setRules(lobby, request.rules))
    case 'configure':
      return ok({ ...state, settings: { ...state.settings, ...request.settings } })
    case 'addBot':
      return inLobby(state, (lobby) => addBot(lobby, request.level))
    case 'setLevel':
      return inLobby(state, (lobby) => setLevel(lobby, request.player, request.level))
    case 'remove':
      return remove(state, request.player)
    case 'handToBot':
      return handToBot(request.player, context)
    case 'settleClaim':
      return settleClaim(request.claim, request.approve, context)
  }
}

function handToBot(id: number, { state, presence }: Context): Change {
  if (state.kind === 'solo') return fail('noStandIns')
  if (!seatedPeople(state).some((person) => person.id === id)) return fail('noSuchPlayer')
  presence.covered.add(id)
  return ok(state)
}

function claim(visitor: Visitor, id: number | null, { state, presence }: Context): Change {
  if (id === null) {
    visitor.claim = null
    return ok(state)
  }
  const person = people(state).find((other) => other.id === id)
  if (!person) return fail('noSuchPlayer')
  if (presence.isHere(person)) return fail('seatInUse')
  presence.fileClaim(visitor, id)
  return ok(state)
}

function settleClaim(id: number, approve: boolean, { state, presence }: Context): Change {
  const claimant = presence.visitors.find((visitor) => visitor.claim?.id === id)
  const person = people(state).find((other) => other.id === claimant?.claim?.player)
  if (!claimant || !person) return fail('noSuchClaim')
  claimant.claim = null
  if (!approve) return ok(state)
  presence.covered.delete(person.id)
  // Someone who joined again before asking for their old seat gives up the new place.
  const waiting = state.waiting.filter((other) => other.token !== claimant.token)
  return ok(replacePlayer({ ...state, waiting }, { ...person, token: claimant.token }))
}
