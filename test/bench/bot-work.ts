// A program that times one job of the bots for each message. It is bundled once with today's code and once with 0.2's.
import { sightOf } from '@core/bots/bot'
import { expert } from '@core/bots/expert'
import { PossibleWorlds } from '@core/bots/knowledge/possible-worlds'
import { master } from '@core/bots/master'
import { normal } from '@core/bots/normal'
import { dealFor, playMatch } from '@core/bots/play-game'
import { playOut } from '@core/bots/policy/playout'
import { seededRandom } from '@core/bots/seeded'
import { arrange } from '@core/bots/simulator/arranging'
import { perform } from '@core/bots/simulator/perform'
import { normalLayout } from '@core/bots/policy/normal-policy'
import { plainActions, ValueNetwork } from '@core/bots/value/value-network'
import { learnedNetworks } from '@core/bots/value/weights-file'
import { apply } from '@core/engine/apply'
import { presetRules } from '@core/rules/presets'

const RULES = ['four-down', 'idiot', 'tens-and-twos'].map(presetRules)

/** As many deals under each of the three sets of rules. */
function deals(each, players) {
  const random = seededRandom(players)
  const names = Array(players).fill('Bot')
  return RULES.flatMap((rules) => Array.from({ length: each }, () => dealFor(rules, names, random)))
}

function worlds(each, players) {
  const random = seededRandom(1)
  return deals(each, players).map((dealt) => {
    const world = new PossibleWorlds(sightOf(dealt, 0)).sample(random)
    for (const player of world.players)
      if (!player.arranged) arrange(world, player, normalLayout(world, player))
    return { world, trial: world.clone() }
  })
}

const mixed = (hash, value) => (Math.imul(hash, 31) + value) | 0

const playouts = (playsLikeNormal, players) => () => {
  const dealt = worlds(400, players)
  return () => {
    let [count, hash] = [0, 0]
    for (const { world, trial } of dealt) {
      for (const player of trial.copy(world).players) player.playsLikeNormal = playsLikeNormal
      playOut(trial, trial.player(0))
      count += trial.moves
      hash = mixed(mixed(hash, trial.moves), trial.player(0).place)
    }
    return { count, hash }
  }
}

const judging = (players) => () => {
  const dealt = worlds(20, players)
  return () => {
    let count = 0
    for (const { world, trial } of dealt) {
      const network = new ValueNetwork(learnedNetworks(), trial.copy(world))
      while (trial.phase !== 'over')
        perform(trial, trial.turn, network.choose(trial, trial.turn, plainActions(trial, trial.turn)))
      count += network.movesSpent
    }
    return { count }
  }
}

/** Experts play the games, since they are the same in every release. Master is asked what it would have done. */
const decisions = (each, players) => () => {
  const sights = []
  const watched = (sight, random) => sights.push(sight) && expert(sight, random)
  const moves = deals(each, players).flatMap(
    (dealt) => playMatch(dealt, Array(players).fill(watched), seededRandom(1)).record.moves,
  )
  const hash = [...JSON.stringify(moves)].reduce((hash, letter) => mixed(hash, letter.charCodeAt(0)), 0)
  return () => {
    const random = seededRandom(1)
    for (const sight of sights) master(sight, random)
    return { count: sights.length, hash }
  }
}

function replaying() {
  const games = deals(30, 2).map((dealt) => ({
    start: dealt.game,
    moves: playMatch(dealt, [normal, normal], seededRandom(1)).record.moves,
  }))
  const replay = ({ start, moves }) => moves.reduce((game, move) => apply(game, move).value.game, start).step
  return () => ({ count: games.reduce((count, game) => count + replay(game), 0) })
}

/** Each sets a job up, and gives a function that does it once. The function tells how much it did, and hashes the games. */
const JOBS = {
  engine: replaying,
  normalPlayouts: playouts(true, 2),
  normalPlayoutsAtFour: playouts(true, 4),
  expertPlayouts: playouts(false, 2),
  network: judging(2),
  networkAtFour: judging(4),
  decision: decisions(4, 2),
  decisionAtFour: decisions(1, 4),
}

const LEAST_MS = 250
const work = JOBS[process.argv[2]]()
process.on('message', () => {
  const start = performance.now()
  let count = 0
  let done
  do count += (done = work()).count
  while (performance.now() - start < LEAST_MS)
  process.send({ ms: (performance.now() - start) / count, hash: done.hash })
})
