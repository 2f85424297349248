import { RECIPES } from './recipes'

export type SoundName = keyof typeof RECIPES

/** Scheduling a moment ahead keeps the audio thread from missing a sound's attack. */
const LEAD_SECONDS = 0.01

let context: AudioContext | undefined

/** Only Safari has one. */
const audioSession = (): { type: string } | undefined =>
  (navigator as { audioSession?: { type: string } }).audioSession

/** A Mac has no silent mode. */
export const canOverrideSilentMode = (): boolean =>
  audioSession() !== undefined && navigator.maxTouchPoints > 0

export function overrideSilentMode(isWanted: boolean): void {
  const session = audioSession()
  if (session) session.type = isWanted ? 'playback' : 'auto'
}

/** Call from taps and key presses: browsers only let audio start during one. */
export function wakeAudio(): void {
  if (typeof AudioContext === 'undefined') return
  // Escape, or a touch that has not lifted yet, is no gesture to the browser, and trying logs a warning.
  if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return
  try {
    context ??= new AudioContext()
  } catch {
    // The game is whole without sound.
    return
  }
  if (context.state !== 'running') context.resume().catch(() => undefined)
}

/** Dropped unless audio is running, since sounds held by a suspended context would all burst out on waking. */
export function playSound(name: SoundName, delayMs = 0, volume = 100): void {
  if (context?.state !== 'running' || volume === 0) return
  const start = context.currentTime + LEAD_SECONDS + Math.max(0, delayMs) / 1000
  // The ear hears ratios, so a straight line would put all the change at the slider's quiet end.
  RECIPES[name]({ context, start, loudness: (volume / 100) ** 2 })
}
