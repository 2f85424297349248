import { UNNAMED } from './default-names'

/** The drawn animals. A bot is the one that it is named for, and a person may choose one. */
export const CHARACTERS = [
  'otter',
  'magpie',
  'badger',
  'heron',
  'lynx',
  'puffin',
  'marten',
  'wren',
  'stoat',
  'ibex',
  'fox',
  'hare',
] as const
export type Character = (typeof CHARACTERS)[number]

/**
 * The name and the character that the device's own player sits down with. Someone with no name has no initial
 * either, so they are given a character that solo play seldom seats against them.
 */
export function ownFace(own: { name: string; character: Character | null }): {
  name: string
  character?: Character
} {
  return { name: own.name || UNNAMED.player, character: own.character ?? (own.name ? undefined : 'lynx') }
}

export const EXPRESSIONS = ['happy', 'laughing', 'smug', 'shocked', 'sad', 'angry'] as const
export type Expression = (typeof EXPRESSIONS)[number]

export const PHRASES = ['wellPlayed', 'ouch', 'sorry', 'thanks', 'hurryUp', 'oneMore'] as const
export type Phrase = (typeof PHRASES)[number]

export const REACTIONS = [...EXPRESSIONS, ...PHRASES] as const
export type Reaction = (typeof REACTIONS)[number]
