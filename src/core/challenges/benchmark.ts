import { must } from '@core/base/result'
import { sightOf } from '@core/bots/bot'
import { seededRandom } from '@core/bots/seeded'
import { actorsIn } from '@core/engine/actors'
import { start } from '@core/party/dealing'
import { isPlaying, type SeatedBot, type PartyState } from '@core/party/state'
import { thoughtSeed } from '@core/table/seeding'
import { botMoveMade, type Think } from '@core/table/thinking'
import { showingIn } from './counting'
import { dailyTable } from './set-table'
import { type Benchmark, BENCHMARK_LEVEL } from './shared/daily'

const OWN_SEAT = 0

/** A date's deal with a bot in the player's seat. It sees what they saw, and its moves get the replies that theirs would. */
export async function benchmarkOn(date: string, name: string, think: Think): Promise<Benchmark> {
  const lobby = dailyTable('benchmark', date)
  const own: SeatedBot = { kind: 'bot', id: 0, name, wins: 0, level: BENCHMARK_LEVEL, caretaker: false }
  const bots = [own, ...lobby.seats.filter((player) => player.kind === 'bot')]
  const dealt = start({ ...lobby, seats: bots }, seededRandom(0))
  let state: PartyState = must(dealt.ok ? dealt.value : null)
  while (isPlaying(state)) {
    const match = must(state.match)
    const { awaited } = actorsIn(match.game)
    const seat = awaited.includes(OWN_SEAT) ? OWN_SEAT : must(awaited[0])
    const move = await think(must(bots[seat]).level, sightOf(match, seat), thoughtSeed(state))
    state = must(botMoveMade(state, seat, move))
  }
  const match = must(state.match)
  return {
    ...showingIn(match, OWN_SEAT),
    record: { ...match.record, levels: bots.map(({ level }) => level) },
  }
}
