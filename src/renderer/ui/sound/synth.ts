/** Where and when a sound begins. Every time and length below is in seconds from `start`. */
export interface Output {
  context: BaseAudioContext
  start: number
  /** Scales every level. Above 0, and at most 1. */
  loudness: number
}

interface Envelope {
  at?: number
  length: number
  level: number
  attack?: number
}

/** A frequency in hertz that glides to `to`, if there is one. */
interface Glide {
  from: number
  to?: number
}

const NOISE_SECONDS = 2

const noises = new WeakMap<BaseAudioContext, AudioBuffer>()

function noiseFor(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context)
  if (known) return known
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate)
  const samples = buffer.getChannelData(0)
  // A little smoothing takes the hiss off white noise, leaving paper rather than static.
  for (let index = 1, last = 0; index < samples.length; index++) {
    samples[index] = last = 0.5 * last + Math.random() - 0.5
  }
  noises.set(context, buffer)
  return buffer
}

function glide(frequency: AudioParam, { from, to }: Glide, begin: number, end: number): void {
  frequency.setValueAtTime(from, begin)
  if (to) frequency.exponentialRampToValueAtTime(to, end)
}

/** Starts and ends at silence, since a step in level is heard as a click. */
function shape(output: Output, envelope: Envelope): { gain: GainNode; begin: number; end: number } {
  const { at = 0, length, attack = 0.004 } = envelope
  const level = envelope.level * output.loudness
  const begin = output.start + at
  const end = begin + length
  const gain = output.context.createGain()
  gain.gain.value = 0
  gain.gain.setValueAtTime(0, begin)
  gain.gain.linearRampToValueAtTime(level, begin + attack)
  gain.gain.exponentialRampToValueAtTime(level / 50, end - 0.005)
  gain.gain.linearRampToValueAtTime(0, end)
  gain.connect(output.context.destination)
  return { gain, begin, end }
}

/** Filtered noise: a flick when short, a slide or a flame when long. */
export function rustle(output: Output, options: Envelope & Glide): void {
  const { gain, begin, end } = shape(output, options)
  const source = output.context.createBufferSource()
  const filter = output.context.createBiquadFilter()
  source.buffer = noiseFor(output.context)
  filter.type = 'bandpass'
  filter.Q.value = 0.8
  glide(filter.frequency, options, begin, end)
  source.connect(filter).connect(gain)
  // A different stretch each time, so that no two cards sound quite alike.
  source.start(begin, Math.random() * (NOISE_SECONDS - options.length))
  source.stop(end)
}

export function tone(output: Output, options: Envelope & Glide & { wave?: OscillatorType }): void {
  const { gain, begin, end } = shape(output, options)
  const oscillator = output.context.createOscillator()
  oscillator.type = options.wave ?? 'sine'
  glide(oscillator.frequency, options, begin, end)
  oscillator.connect(gain)
  oscillator.start(begin)
  oscillator.stop(end)
}

/** A soft mallet note. Its overtones die first, as they do on a wooden bar. */
export function chime(output: Output, pitch: number, { at, length, level }: Envelope): void {
  tone(output, { from: pitch, at, length, level })
  tone(output, { from: pitch * 2, at, length: length * 0.6, level: level * 0.25 })
  tone(output, { from: pitch * 4, at, length: length * 0.2, level: level * 0.12 })
}

/** A voice: a buzz heard through the resonance of a mouth, which closes from "aw" towards "oo". */
export function moan(output: Output, options: Envelope & Glide): void {
  const { gain, begin, end } = shape(output, options)
  const throat = output.context.createOscillator()
  const mouth = output.context.createBiquadFilter()
  throat.type = 'sawtooth'
  mouth.Q.value = 9
  glide(throat.frequency, options, begin, end)
  glide(mouth.frequency, { from: 900, to: 320 }, begin, end)
  throat.connect(mouth).connect(gain)
  throat.start(begin)
  throat.stop(end)
}
