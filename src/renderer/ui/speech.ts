import { languageOf } from '@protocol/locales'
import { language } from '@renderer/locales/locale'
import type { Voice } from './speech/narrator'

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
