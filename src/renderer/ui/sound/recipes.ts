import { LAST_SUSPENSE_MS } from '@core/table/shared/animation-timing'
import { chime, moan, type Output, rustle, tone } from './synth'

/** All from C major, so that cues which overlap stay in tune. */
const NOTE = {
  G3: 196,
  C4: 262,
  D4: 294,
  E4: 330,
  G4: 392,
  A4: 440,
  C5: 523,
  E5: 659,
  G5: 784,
  C6: 1047,
  E6: 1319,
}

function melody(output: Output, pitches: number[], gap: number, length: number, level: number): void {
  pitches.forEach((pitch, index) => chime(output, pitch, { at: index * gap, length, level }))
}

/** Card edges ticking past, unevenly enough to sound like a hand at work. */
function riffle(output: Output, count: number, gap: number, level: number): void {
  for (let index = 0; index < count; index++) {
    const swell = 0.55 + 0.45 * Math.sin((Math.PI * index) / count)
    const at = (index + Math.random() * 0.35) * gap
    rustle(output, { at, length: 0.05, level: level * swell, from: 1900 + Math.random() * 1300 })
  }
}

/** Levels are low enough for any two of these to sound at once without clipping. */
export const RECIPES = {
  deal(output): void {
    riffle(output, 17, 0.039, 0.45)
  },
  play(output): void {
    rustle(output, { length: 0.09, level: 0.5, from: 2400, to: 1000 })
    tone(output, { length: 0.07, level: 0.11, from: 190, to: 110 })
  },
  draw(output): void {
    rustle(output, { length: 0.17, attack: 0.06, level: 0.25, from: 1400, to: 3800 })
  },
  pickUp(output): void {
    rustle(output, { length: 0.42, attack: 0.12, level: 0.28, from: 2400, to: 600 })
    riffle(output, 7, 0.042, 0.24)
    tone(output, { at: 0.33, length: 0.11, level: 0.14, from: 170, to: 100 })
  },
  burn(output): void {
    rustle(output, { length: 0.8, attack: 0.14, level: 0.55, from: 350, to: 2200 })
    tone(output, { length: 0.5, attack: 0.04, level: 0.14, from: 130, to: 55 })
    for (const at of [0.2, 0.29, 0.34, 0.47, 0.55, 0.7]) {
      rustle(output, { at, length: 0.02, attack: 0.001, level: 0.4 * (1 - at), from: 4200 })
    }
  },
  /** A tape rewinding, and a clean note. */
  reset(output): void {
    tone(output, { length: 0.3, attack: 0.2, level: 0.1, from: NOTE.C4, to: NOTE.C6 })
    chime(output, NOTE.C5, { at: 0.3, length: 0.5, level: 0.14 })
  },
  /** Two hops. */
  skip(output): void {
    tone(output, { length: 0.13, level: 0.18, from: NOTE.G4, to: NOTE.G5 })
    tone(output, { at: 0.17, length: 0.2, level: 0.18, from: NOTE.C5, to: NOTE.E6 })
  },
  /** Out, and back the way it came. */
  reverse(output): void {
    rustle(output, { length: 0.25, attack: 0.2, level: 0.3, from: 500, to: 3600 })
    rustle(output, { at: 0.25, length: 0.35, level: 0.3, from: 3600, to: 400 })
    melody(output, [NOTE.C5, NOTE.E5, NOTE.G5, NOTE.E5, NOTE.C5], 0.1, 0.14, 0.08)
  },
  /** Three steps down. */
  lower(output): void {
    for (const [step, from] of [NOTE.G4, NOTE.D4, NOTE.G3].entries())
      tone(output, { at: step * 0.13, length: 0.22, level: 0.2, from, wave: 'triangle' })
  },
  /** Struck glass, and its echoes. */
  mirror(output): void {
    for (const echo of [1, 2, 3])
      for (const from of [NOTE.E6, NOTE.E6 + 9])
        tone(output, { at: (echo - 1) * 0.17, length: 0.5, level: 0.06 / echo, from })
  },
  /** Wrapping paper, and a fanfare that is too pleased with itself. */
  give(output): void {
    riffle(output, 4, 0.03, 0.25)
    for (const [step, from] of [NOTE.G4, NOTE.G4, NOTE.E5].entries())
      tone(output, {
        at: 0.12 + step * 0.1,
        length: step < 2 ? 0.09 : 0.45,
        level: 0.06,
        from,
        wave: 'square',
      })
  },
  /** Taking aim, and an arrow going home. */
  target(output): void {
    for (const at of [0, 0.12, 0.24]) tone(output, { at, length: 0.06, level: 0.1, from: NOTE.C6 })
    tone(output, { at: 0.4, length: 0.22, level: 0.22, from: NOTE.G4, to: 70, wave: 'triangle' })
  },
  /** One phrase, twice. */
  again(output): void {
    for (const at of [0, 0.24])
      melody({ ...output, start: output.start + at }, [NOTE.G4, NOTE.C5], 0.07, 0.18, 0.13)
  },
  wild(output): void {
    melody(output, [NOTE.G5, NOTE.E6, NOTE.E5, NOTE.C6, NOTE.G5, NOTE.E6], 0.045, 0.25, 0.07)
  },
  /** A thud, and a room of people who are not quite in tune. */
  groan(output): void {
    tone(output, { length: 0.3, level: 0.2, from: 110, to: 45 })
    for (const [voice, from] of [147, 156, 196, 233].entries())
      moan(output, { at: voice * 0.04, length: 1.5, attack: 0.3, level: 0.06, from, to: from * 0.62 })
  },
  stranded(output): void {
    for (const at of [0, 0.22]) moan(output, { at, length: 0.2, level: 0.12, from: NOTE.G3 - at * 150 })
  },
  lastCard(output): void {
    for (const at of [0, 0.2]) chime(output, NOTE.A4 * 2, { at, length: 0.7, level: 0.11 })
  },
  /** A snare that swells over a heartbeat, for as long as a last card is held up. */
  drumRoll(output): void {
    const length = LAST_SUSPENSE_MS / 1000
    for (let at = 0; at < length - 0.1; at += 0.05)
      rustle(output, { at, length: 0.07, level: 0.05 + (0.3 * at) / length, from: 1700 })
    for (const beat of [0, 0.16, 0.75, 0.9, 1.35, 1.49, 1.8, 1.93])
      tone(output, { at: beat, length: 0.14, level: 0.22, from: 95, to: 50 })
  },
  suspense(output): void {
    const swell = { length: 0.65, attack: 0.58 }
    tone(output, { ...swell, level: 0.09, from: NOTE.G3, to: NOTE.G4, wave: 'triangle' })
    // Slightly sharp, so that it beats against the first.
    tone(output, { ...swell, level: 0.05, from: NOTE.G3 + 5, to: NOTE.G4 + 12, wave: 'triangle' })
    rustle(output, { ...swell, level: 0.1, from: 600, to: 2800 })
  },
  flipGood(output): void {
    melody(output, [NOTE.C5, NOTE.G5, NOTE.C6], 0.06, 0.38, 0.13)
  },
  flipBad(output): void {
    tone(output, { length: 0.2, level: 0.2, from: NOTE.E4, to: NOTE.D4, wave: 'triangle' })
    tone(output, { at: 0.15, length: 0.4, level: 0.22, from: NOTE.C4, to: NOTE.G3, wave: 'triangle' })
  },
  yourTurn(output): void {
    melody(output, [NOTE.E5, NOTE.G5], 0.13, 0.5, 0.16)
  },
  quickDraw(output): void {
    melody(output, [NOTE.C6, NOTE.E6, NOTE.C6, NOTE.E6], 0.06, 0.14, 0.13)
  },
  refused(output): void {
    for (const at of [0, 0.1])
      tone(output, { at, length: 0.09, level: 0.2, from: NOTE.C4, to: NOTE.G3, wave: 'triangle' })
  },
  win(output): void {
    melody(output, [NOTE.G4, NOTE.C5, NOTE.E5, NOTE.G5], 0.11, 0.4, 0.13)
    for (const pitch of [NOTE.C5, NOTE.E5, NOTE.G5, NOTE.C6])
      chime(output, pitch, { at: 0.5, length: 1.1, level: 0.055 })
  },
  lose(output): void {
    melody(output, [NOTE.C5, NOTE.A4, NOTE.E4], 0.22, 0.5, 0.13)
    chime(output, NOTE.D4, { at: 0.7, length: 0.7, level: 0.14 })
  },
} satisfies Record<string, (output: Output) => void>
