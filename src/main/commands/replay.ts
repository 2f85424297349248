import { Command } from 'commander'
import { summaryOf } from '@core/engine/view'
import { readRecordFile } from '@main/storage/record-file'
import { narrate } from './narration'
import { printable, say, tell } from './terminal'

export function replayCommand(): Command {
  return new Command('replay')
    .description('check game records and tell each game in words')
    .argument('<file...>', 'game records')
    .option('--json', 'print the final position, one line of JSON for each file')
    .action((files: string[], { json }: { json?: boolean }) => {
      for (const file of files) if (!replayFile(file, json)) process.exitCode = 1
    })
}

function replayFile(file: string, json = false): boolean {
  const match = readRecordFile(file)
  if (match.ok) {
    say(
      json
        ? JSON.stringify({ ok: true, ...summaryOf(match.value.game) })
        : [printable(file), ...narrate(match.value), ''].join('\n'),
    )
  } else {
    const error = `${file}: ${match.error.cause}`
    if (json) say(JSON.stringify({ ok: false, move: match.error.move, error }))
    else tell(error)
  }
  return match.ok
}
