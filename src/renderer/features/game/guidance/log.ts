import { cardsPickedUp, type EventOf, type GameEvent, type Step } from '@core/engine/shared/events'
import type { GameView } from '@core/engine/shared/view'
import { type Card, rankOf } from '@core/rules/cards'
import { burnCountOf } from '@core/rules/options'
import { traitsOf } from '@core/rules/powers'
import { cardNoun, setNoun } from '@renderer/cards/words'
import { type KeyUnder, nouns, t } from '@renderer/locales/i18n'
import type { Noun } from '@renderer/locales/noun'
import { listed, nounList, sentences } from '@renderer/locales/prose'
import { isFailedChance } from '../motion/reveal'

export interface LogLine {
  step: number
  text: string
  /** What was done, without what came of it. */
  move: string
}

const cardList = (cards: Card[]): Noun => nounList(cards.map(cardNoun))

function startCard({ card, under }: EventOf<'turnedUp'>): string {
  if (!card) return t(under.length > 0 ? 'log.startCard.onlyWild' : 'log.startCard.noDeck')
  return sentences([
    under.length > 0 && t('log.startCard.under', { card: cardList(under) }),
    t('log.startCard.turned', { card: cardNoun(card) }),
  ])
}

/** A line for each move. The reader's own seat is "you", by seat and never by name. */
export function logLines(steps: Step[], { rules, own }: GameView, names: string[]): LogLine[] {
  const ownSeat = own?.seat
  const about = (seat: number, key: KeyUnder<'log.you'>, named: object = {}): string =>
    t(`log.${seat === ownSeat ? 'you' : 'other'}.${key}`, { name: names[seat], ...named })

  function chance(event: EventOf<'drew'>, events: GameEvent[]): string {
    const [card] = event.cards ?? event.seen ?? []
    const hasFailed = isFailedChance(event, events)
    return card
      ? about(event.seat, hasFailed ? 'drewBadly' : 'drew', { card: cardNoun(card) })
      : about(event.seat, hasFailed ? 'drewUnseenBadly' : 'drewUnseen')
  }

  /** A failed flip has been named already. Any other card that comes along is a face-up one. */
  function pickUp(event: EventOf<'pickedUp'>, events: GameEvent[]): string {
    const { seat, card } = event
    const n = cardsPickedUp(event, events)
    const isPenalty = card && !events.some(({ type }) => type === 'flipped' || type === 'chanceFlipped')
    return isPenalty
      ? about(seat, 'pickedUpWith', { n, card: cardNoun(card) })
      : about(seat, 'pickedUp', { n })
  }

  function aimed({ type, seat, player }: EventOf<'gave' | 'targeted'>, n?: number): string {
    return player === ownSeat
      ? t(`log.toYou.${type}`, { name: names[seat], n })
      : about(seat, type, { other: names[player], n })
  }

  function sentence(event: GameEvent, events: GameEvent[]): string | null {
    switch (event.type) {
      case 'dealt':
        return about(event.dealer, 'dealt')
      case 'arranged':
        return about(event.seat, event.again ? 'rearranged' : 'arranged')
      case 'turnedUp':
        return startCard(event)
      case 'played':
        return about(event.seat, event.faceUp ? 'withFaceUp' : event.how, {
          cards: setNoun(event.cards),
          fromTable: nouns.number(event.faceUp?.length ?? 0),
        })
      case 'stranded':
        return about(event.seat, 'stranded', { cards: setNoun(event.cards) })
      case 'flipped':
      case 'chanceFlipped': {
        const failure = 'notLast' in event ? 'flippedLast' : (`${event.type}Badly` as const)
        return about(event.seat, event.fits ? event.type : failure, { card: cardNoun(event.card) })
      }
      case 'spent':
        return t('log.spent', event.cards.length)
      case 'gave':
        return aimed(event, event.pile.length)
      case 'targeted':
        return aimed(event)
      case 'drew':
        if (event.chance) return chance(event, events)
        return event.seen ? about(event.seat, 'drewSeen', { card: cardList(event.seen) }) : null
      case 'pickedUp':
        return event.pile.length > 0 || event.card ? pickUp(event, events) : null
      case 'burned':
        return t(`log.${event.by}`, { run: burnCountOf(rules) }, event.cards.length)
      case 'started':
      case 'leads':
      case 'tookFaceUp':
      case 'playsAgain':
        return about(event.seat, event.type)
      case 'skipped':
        return null
      case 'reversed':
        return t('log.reversed')
      case 'wentOut':
        return about(event.seat, 'wentOut', { place: nouns.place(event.place) })
      case 'ended':
        return t(event.deadlock ? 'log.deadlock' : event.stalemate ? 'log.stalemate' : 'log.ended')
    }
  }

  /** What a card that stays on the pile asks of the next player, where its rank alone does not say. */
  function effect(events: GameEvent[]): string | null {
    const landed = events
      .map((event) =>
        event.type === 'played' ? event.cards[0] : 'fits' in event && event.fits && event.card,
      )
      .find(Boolean)
    if (!landed || events.some(({ type }) => type === 'burned' || type === 'ended')) return null
    const { follow } = traitsOf(rules, rankOf(landed))
    if (follow === 'beneath') return t('log.seeThrough')
    return follow === 'lower' ? t('log.lower', { card: cardNoun(landed) }) : null
  }

  function skips(events: GameEvent[]): string | null {
    const skipped = events.flatMap((event) => (event.type === 'skipped' ? event.seat : []))
    const others = skipped.filter((seat) => seat !== ownSeat).map((seat) => names[seat] ?? '')
    if (others.length === 0) return skipped.length > 0 ? t('log.skippedYou') : null
    return t(others.length < skipped.length ? 'log.skippedYouToo' : 'log.skipped', { names: listed(others) })
  }

  return steps.map(({ step, events }) => ({
    step,
    move: (events[0] && sentence(events[0], events)) ?? '',
    text: sentences([...events.map((event) => sentence(event, events)), effect(events), skips(events)]),
  }))
}
