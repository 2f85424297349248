import {
  CHARACTERS,
  type Expression,
  type Phrase,
  PHRASES,
  type Reaction,
} from '@core/party/shared/characters'
import type { PlayerInfo } from '@core/party/shared/view'
import { characterOf } from '@renderer/session/characters'

const SAID_WITH: Record<Phrase, Expression> = {
  wellPlayed: 'happy',
  ouch: 'shocked',
  sorry: 'smug',
  thanks: 'angry',
  hurryUp: 'sad',
  oneMore: 'laughing',
}

export const isPhrase = (reaction: Reaction): reaction is Phrase =>
  PHRASES.some((phrase) => phrase === reaction)

export const expressionOf = (reaction: Reaction): Expression =>
  isPhrase(reaction) ? SAID_WITH[reaction] : reaction

/** Whoever makes the face. An initial cannot, so a character stands in for it. It is nobody's seat, and has no id. */
export function faceOf(player: PlayerInfo | null | undefined): PlayerInfo {
  const character =
    (player && characterOf(player)) ?? CHARACTERS.at(-1 - ((player?.id ?? 0) % CHARACTERS.length))
  return { id: 0, name: '', level: null, character, wins: 0, owner: false, away: false, cover: null }
}
