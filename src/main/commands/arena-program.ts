import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as after } from 'node:timers/promises'
import { parseArgsStringToArgv } from 'string-argv'
import { clipped, codeOf, firstFault, messageOf, parseJson } from '@core/base/faults'
import { inEnglish } from '@core/base/in-english'
import { fail, ok, type Result } from '@core/base/result'
import { IN_PLAIN_WORDS } from '@core/base/schema-messages'
import { type Move, moveSchema } from '@core/engine/shared/moves'

/** Far more than any move takes. */
const MOST_BYTES = 65_536
/** How long a program has to finish by itself, once its input has ended. */
const GRACE_MS = 1000

/** Someone's own bot: a program that answers each line that it reads with a move. docs/own-bot.md describes it. */
export class Program {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>
  private readonly lines: AsyncIterator<string>
  /** Settles with what became of it, once it has gone. */
  private readonly gone: Promise<string>
  private giveUp: (cause: string) => void = () => {}
  private bytes = 0

  constructor(
    command: string,
    private readonly timeoutSeconds: number,
  ) {
    const [file = '', ...args] = parseArgsStringToArgv(command)
    this.child = spawn(file, args, { stdio: ['pipe', 'pipe', 'inherit'] })
    const { stdin, stdout } = this.child
    this.gone = once(this.child, 'exit').then(
      ([code, signal]) => (signal ? `was ended by ${signal}` : `exited with code ${code}`),
      (thrown) =>
        `could not be started: ${codeOf(thrown) === 'ENOENT' ? `"${file}" was not found` : messageOf(thrown)}`,
    )
    // A broken pipe means that the program has gone, which `gone` tells better.
    stdin.on('error', () => {})
    this.lines = createInterface({ input: stdout, crlfDelay: Infinity })[Symbol.asyncIterator]()
    stdout.on('data', ({ length }: Buffer) => {
      if ((this.bytes += length) <= MOST_BYTES) return
      stdout.destroy()
      this.giveUp(`wrote more than ${MOST_BYTES} bytes for one move`)
    })
  }

  /** A failure is the rest of a sentence about the program. */
  async ask(question: string): Promise<Result<Move | null, string>> {
    const { timeoutSeconds } = this
    const silence = `gave no answer in ${timeoutSeconds} s. It must end each answer with a new line, and flush it`
    const timer = setTimeout(() => this.giveUp(silence), 1000 * timeoutSeconds)
    const answer = await new Promise<Result<Move | null, string>>((settle) => {
      this.giveUp = (cause) => settle(fail(cause))
      this.child.stdin.write(`${question}\n`)
      void this.lines
        .next()
        .then(async ({ done, value }) => settle(done ? fail(await this.gone) : moveIn(value)))
    })
    clearTimeout(timer)
    this.bytes = 0
    return answer
  }

  async close(): Promise<void> {
    const { child } = this
    child.stdin.end()
    await Promise.race([this.gone, after(GRACE_MS, null, { ref: false })])
    child.kill('SIGKILL')
    child.stdout.destroy()
    await this.gone
  }
}

function moveIn(line: string): Result<Move | null, string> {
  const written = parseJson(line.trim())
  if (written === undefined) return fail(`answered "${clipped(line)}", which is not JSON`)
  if (written === null) return ok(null)
  const move = moveSchema.safeParse(written, IN_PLAIN_WORDS)
  return move.success
    ? ok(move.data)
    : fail(`answered ${clipped(line)}, which is not a move: ${inEnglish(firstFault(move.error))}`)
}
