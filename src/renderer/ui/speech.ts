import { languageOf } from '@protocol/locales'
import { language } from '@renderer/locales/locale'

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

const synthesis = (): SpeechSynthesis | undefined => window.speechSynthesis

/** A voice that is not on the device would send the players' names to its maker, and the game needs no internet. */
function bestVoice(): SpeechSynthesisVoice | undefined {
  const voices = (synthesis()?.getVoices() ?? []).filter(
    ({ lang, localService }) => localService && languageOf(lang) === language.value,
  )
  return (
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => lang === navigator.language) ??
    voices[0]
  )
}

/** A device lists its voices some time after it is first asked, and never says that it has none. */
export function hasVoice(patienceMs: number): Promise<boolean> {
  const giveUpAt = performance.now() + patienceMs
  return new Promise(function look(answer) {
    if (bestVoice() || performance.now() >= giveUpAt) answer(Boolean(bestVoice()))
    else setTimeout(look, 100, answer)
  })
}

/** An iPhone keeps a page silent until it has spoken in answer to a tap. On Linux, saying nothing jams the voice for good. */
export function wakeVoice(): void {
  if (navigator.vendor.startsWith('Apple')) synthesis()?.speak(new SpeechSynthesisUtterance(' '))
}

/** Chromium tells nothing of the end of an utterance that has been collected as garbage. */
const underWay = new Set<SpeechSynthesisUtterance>()

export const deviceVoice: Voice = {
  say(text, rate, done) {
    const voice = bestVoice()
    if (!voice) return done()
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate })
    utterance.onend = utterance.onerror = () => underWay.delete(utterance) && done()
    underWay.add(utterance)
    synthesis()?.speak(utterance)
  },
  cancel() {
    if (underWay.size > 0) synthesis()?.cancel()
    underWay.clear()
  },
}
