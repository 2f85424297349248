export interface Voice {
  /** `done` is not called after `cancel`. */
  say(text: string, rate: number, done: () => void): void
  cancel(): void
}

const RATE = { calm: 1.1, hurried: 1.5 }
/** Older news than this is dropped unsaid. */
const MOST_WAITING = 2
/** Some voices never report that they have finished. */
const LONGEST_MS = 8000

/** Speaks a running commentary that keeps up: it hurries, then skips, and breaks off for what cannot wait. */
export class Narrator {
  private waiting: string[] = []
  private saying: { isUrgent: boolean; timer: ReturnType<typeof setTimeout> } | null = null

  constructor(private readonly voice: Voice) {}

  /** `prompt` is said at once, after only this news, and is itself cut short by the next. */
  tell(news: string, prompt = ''): void {
    if (prompt) {
      this.stop()
      return this.say(`${news} ${prompt}`.trim(), RATE.calm, true)
    }
    if (!news) return
    if (this.saying?.isUrgent) this.stop()
    if (this.saying) this.waiting = [...this.waiting, news].slice(-MOST_WAITING)
    else this.say(news, RATE.calm, false)
  }

  stop(): void {
    this.waiting = []
    this.finish()
  }

  private say(text: string, rate: number, isUrgent: boolean): void {
    const goOn = (): void => {
      this.finish()
      if (this.waiting.length > 0) this.say(this.waiting.splice(0).join(' '), RATE.hurried, false)
    }
    this.saying = { isUrgent, timer: setTimeout(goOn, isUrgent ? 2 * LONGEST_MS : LONGEST_MS) }
    this.voice.say(text, rate, goOn)
  }

  private finish(): void {
    clearTimeout(this.saying?.timer)
    this.saying = null
    this.voice.cancel()
  }
}
