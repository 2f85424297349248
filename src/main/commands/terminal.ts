import { InvalidArgumentError, Option } from 'commander'
import { codeOf, messageOf } from '@shared/faults'
import { PRESET_IDS } from '@shared/presets'

// A reader that has seen enough, such as `head`, is no fault of ours.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error
})

/** Players' text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD')
}

/** A line of the result. */
export function say(line: string): void {
  process.stdout.write(`${line}\n`)
}

/** A line of progress or trouble. */
export function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`)
}

export function reportFailure(thrown: unknown): void {
  tell(`error: ${messageOf(thrown)}`)
  process.exitCode = 1
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`)
  }
}

export function rulesOption(): Option {
  return new Option('--rules <id>', 'the rule set').choices(PRESET_IDS)
}
