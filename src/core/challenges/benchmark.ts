import { must } from '@core/base/result'
import { sightOf } from '@core/bots/bot'
import { seededRandom } from '@core/bots/seeded'
import { actorsIn } from '@core/engine/actors'
import { dealTables } from '@core/party/games'
import type { SeatedBot } from '@core/party/state'
import { type Thinker, thoughtSeed } from '@core/table/bot-moves'
import { makeBotMove } from '@core/table/moves'
import { isInPlay } from '@core/table/state'
import { showingIn } from './counting'
import { dailyTable } from './set-table'
import { type Benchmark, BENCHMARK_LEVEL } from './shared/daily'

const OWN_SEAT = 0

/** A date's deal with a bot in the player's seat. It sees what they saw, and its moves get the replies that theirs would. */
export async function benchmarkOn(
  date: string,
  name: string,
  thinker: Pick<Thinker, 'think'>,
): Promise<Benchmark> {
  const lobby = dailyTable('benchmark', date)
  const own: SeatedBot = { kind: 'bot', id: 0, name, wins: 0, level: BENCHMARK_LEVEL, caretaker: false }
  const bots = [own, ...lobby.seats.filter((player) => player.kind === 'bot')]
  let table = must(dealTables(lobby, [bots], seededRandom(0)).tables[0])
  while (isInPlay(table)) {
    const { match } = table
    const { awaited } = actorsIn(match.game)
    const seat = awaited.includes(OWN_SEAT) ? OWN_SEAT : must(awaited[0])
    const move = await thinker.think(
      must(bots[seat]).level,
      sightOf(match, seat),
      thoughtSeed(lobby.seed, match),
    )
    table = must(makeBotMove(table, seat, move))
  }
  const { match } = table
  return {
    ...showingIn(match, OWN_SEAT),
    record: { ...match.record, levels: bots.map(({ level }) => level) },
  }
}
