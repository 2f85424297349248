import { withOpponents } from '@core/party/opening'
import { emptyParty } from '@core/party/state'
import { normalRequest, openTable, withOwnerToken } from './tables'

/**
 * Plays a first `Play solo` game on a fake clock, for a player who moves as Normal does and takes no time over it. All the
 * time that passes is then spent waiting for bots. They let every quick draw go by, which is the longer wait.
 */
export async function soloWaits(seed) {
  const state = withOpponents(withOwnerToken(emptyParty('solo', 'solo', ''), 'ann'))
  const { party, clock, connect } = openTable({ state, seed })
  const ann = connect('ann')
  ann.ask({ type: 'join', name: 'Ann' })
  ann.ask({ type: 'start' })
  let turns = 0
  while (ann.view.game.phase !== 'over') {
    const request = normalRequest(ann.view)
    const isOwnTurn = request && request.move.type !== 'throwIn'
    turns += Number(Boolean(isOwnTurn))
    const stuck = isOwnTurn ? ann.ask(request) : !(await clock.next())
    if (stuck) throw new Error(`The game is stuck: ${stuck}`)
  }
  party.close()
  return { waitedMs: clock.now(), turns }
}
