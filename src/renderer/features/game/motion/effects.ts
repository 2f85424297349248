import { cardsPickedUp, type GameEvent } from '@core/engine/shared/events'
import { type Card, rankOf } from '@core/rules/cards'
import { burnCountOf, type Options } from '@core/rules/options'
import { traitsOf } from '@core/rules/powers'
import { BIG_PICK_UP } from '@core/table/shared/animation-timing'
import type { Catalogue } from '@renderer/locales/i18n'

/** Each has a motion and a sound of its own. */
export type EffectKind = Exclude<keyof Catalogue['table']['cue'], 'fourOfAKind' | 'wrap'>

/** An animation, with a sound and a caption, that marks a power or another notable event. */
export interface Effect {
  kind: EffectKind
  /** Where the words are not the kind's own. */
  words?: 'fourOfAKind' | 'wrap'
  /** The seat that it happens to. Without a seat it happens on the pile. */
  seat?: number
  count?: number
}

/** The cards that an event puts on the pile. */
export function landedBy(event: GameEvent): Card[] {
  if (event.type === 'played') return event.cards
  return 'fits' in event && event.fits ? [event.card] : []
}

function askedBy(card: Card, rules: Options): Effect | null {
  const { follow, wild } = traitsOf(rules, rankOf(card))
  if (follow) return { kind: ({ anything: 'reset', beneath: 'mirror', lower: 'lower' } as const)[follow] }
  return wild ? { kind: 'wild' } : null
}

/** The effect for one of a move's events. A burn or a gift says all there is to say about its card and the extra turn. */
export function effectFor(event: GameEvent, events: GameEvent[], rules: Options): Effect | null {
  const has = (...types: GameEvent['type'][]): boolean => events.some(({ type }) => types.includes(type))
  const isPileGone = has('burned', 'spent', 'gave')
  switch (event.type) {
    case 'burned':
      return event.by === 'power'
        ? { kind: 'burn' }
        : { kind: 'burn', words: event.by, count: burnCountOf(rules) }
    case 'spent':
      return has('gave') ? null : { kind: 'give', words: 'wrap' }
    case 'gave':
      return { kind: 'give', seat: event.player, count: event.pile.length }
    case 'targeted':
      return { kind: 'target', seat: event.player }
    case 'skipped':
      return { kind: 'skip', seat: event.seat }
    case 'reversed':
      return { kind: 'reverse' }
    case 'playsAgain':
      return isPileGone ? null : { kind: 'again', seat: event.seat }
    case 'stranded':
      return { kind: 'stranded', seat: event.seat }
    case 'pickedUp': {
      const count = cardsPickedUp(event, events)
      return count >= BIG_PICK_UP && !has('stranded') ? { kind: 'groan', seat: event.seat, count } : null
    }
    default: {
      const [card] = landedBy(event)
      return card && !isPileGone && !has('ended') ? askedBy(card, rules) : null
    }
  }
}
