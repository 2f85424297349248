import type { Challenge, ChallengeKind } from '@core/party/shared/policy'
import { emptyParty, type PartyState, type SeatedBot } from '@core/party/state'
import { dateOf } from './shared/calendar'
import { lineUpOn, seedOn } from './shared/daily'
import { type ChallengeResults, resultOn, rungsClimbed } from './shared/results'
import { botFor, type LineUp, lineUpAt, rulesOf, RUNGS } from './shared/rungs'

function tableFor(id: string, kind: ChallengeKind, lineUp: LineUp): PartyState {
  const seats = lineUp.against.map((character, index): SeatedBot => ({
    kind: 'bot',
    id: index + 1,
    ...botFor(character),
    wins: 0,
    caretaker: false,
  }))
  return { ...emptyParty(id, kind, ''), rules: rulesOf(lineUp), seats, nextPlayerId: seats.length + 1 }
}

export function dailyTable(id: string, date: string): PartyState {
  const seed = seedOn(date)
  return { ...tableFor(id, 'daily', lineUpOn(date)), seed, nextDealer: seed }
}

/** A table that waits only for its player. Null for a date that has had its try, or a rung that is out of reach. */
export function setTable(id: string, challenge: Challenge, results: ChallengeResults): PartyState | null {
  if ('dealtAt' in challenge) {
    const date = dateOf(challenge.dealtAt)
    return resultOn(results.daily, date) ? null : { ...dailyTable(id, date), challenge }
  }
  const inReach = RUNGS.slice(0, rungsClimbed(results.ladder) + 1)
  const rung = inReach.find(({ character }) => character === challenge.rung)
  // The deal passes on from game to game, as at any table.
  return rung
    ? { ...tableFor(id, 'ladder', lineUpAt(rung)), challenge, nextDealer: results.ladder.length }
    : null
}
