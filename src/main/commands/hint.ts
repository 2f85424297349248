import { Command } from 'commander'
import { fail, must, ok, type Result } from '@core/base/result'
import { sightOf } from '@core/bots/bot'
import { seededRandom } from '@core/bots/seeded'
import type { Move, SeatMove } from '@core/engine/shared/moves'
import { advise } from '@core/review/coach'
import { readRecordFile } from '@main/storage/record-file'
import { MAX_SEED } from './arena-game'
import { cardsInWords } from './narration'
import { printable, say, tell, wholeNumber } from './terminal'

interface Suggestion {
  players: string[]
  move: SeatMove
  winChance: number
}

export function hintCommand(): Command {
  return new Command('hint')
    .description('give Master’s move for the seat in turn at the end of each record')
    .argument('<file...>', 'game records')
    .option('--seed <n>', 'the same seed gives the same move', wholeNumber(0, MAX_SEED), 1)
    .option('--json', 'print one line of JSON for each file')
    .action((files: string[], { seed, json }: { seed: number; json?: boolean }) => {
      for (const file of files) if (!hintFile(file, seed, json)) process.exitCode = 1
    })
}

function hintFile(file: string, seed: number, json = false): boolean {
  const hint = hintFor(file, seed)
  if (hint.ok) {
    const { players, move, winChance } = hint.value
    const inWords = `${file}: ${players[move.seat]} should ${moveInWords(move, players)} (about ${Math.round(100 * winChance)}% to win).`
    say(json ? JSON.stringify({ move }) : printable(inWords))
  } else {
    const error = `${file}: ${hint.error}`
    // A line for every file keeps the output in step with the arguments.
    if (json) say(JSON.stringify({ move: null, error }))
    tell(error)
  }
  return hint.ok
}

function hintFor(file: string, seed: number): Result<Suggestion, string> {
  const match = readRecordFile(file)
  if (!match.ok) return fail(match.error.cause)
  const { game, record } = match.value
  if (!game.turn) {
    return fail(
      `nobody is in turn: ${game.phase === 'over' ? 'the game is over' : 'players are still arranging'}`,
    )
  }
  const { seat } = game.turn
  const { move, winChance } = must(advise(sightOf(match.value, seat), seededRandom(seed)))
  return ok({ players: record.players, move: { seat, ...move }, winChance })
}

function moveInWords(move: Move, players: string[]): string {
  switch (move.type) {
    case 'arrange':
      return `lay ${cardsInWords(move.cards)} face up`
    case 'play':
      return `play ${cardsInWords(move.cards)}`
    case 'throwIn':
      return `throw in ${cardsInWords(move.cards)}`
    case 'flip':
      return 'flip a face-down card'
    case 'pickUp':
      return `pick up the pile${move.card ? `, and ${cardsInWords([move.card])} with it` : ''}`
    case 'draw':
      return 'take the chance draw'
    case 'pick':
      return `pick ${players[move.player]}`
  }
}
