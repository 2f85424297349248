import { must } from '@core/base/result'
import { movesWithoutProgressAfter } from '@core/engine/ending'
import type { EventOf, GameEvent } from '@core/engine/shared/events'
import { type Card, without } from '@core/rules/cards'
import type { Sight } from '../bot'
import { Pile } from '../simulator/pile'
import type { Rulebook } from '../simulator/rulebook'
import { PlayerModel } from './player-model'

/** What someone with a perfect memory keeps from the events of a game. */
export class Memory {
  readonly models: readonly PlayerModel[]
  readonly burned: Card[] = []
  /** Whether the game's first card has been played. */
  opened = false
  lastToLand: number | undefined
  /** A chance card that fits waits to be played or declined. */
  drewChance = false
  movesWithoutProgress = 0
  private readonly book: Rulebook
  private readonly pile: Pile

  constructor(book: Rulebook, { view, history }: Sight, { weighs = false } = {}) {
    this.book = book
    this.pile = new Pile(book)
    this.models = view.seats.map(() => new PlayerModel(book, weighs))
    for (const events of history) this.watchMove(events)
  }

  model(seat: number): PlayerModel {
    return must(this.models[seat])
  }

  private watchMove(events: GameEvent[]): void {
    const [first] = events
    if (first?.type === 'pickedUp') this.judgePickUp(this.model(first.seat))
    for (const event of events) this.watch(event)

    const isChanceDraw = first?.type === 'drew' && first.chance
    this.drewChance = isChanceDraw && !events.some(({ type }) => type === 'pickedUp')
    this.movesWithoutProgress = movesWithoutProgressAfter(events, this.movesWithoutProgress)
  }

  private judgePickUp(model: PlayerModel): void {
    if (this.drewChance) model.noteDeviation()
    else if (this.book.freePickUp) model.declined(this.pile.fitting)
    else model.lacks(this.pile.fitting)
  }

  private watch(event: GameEvent): void {
    const { pile } = this
    switch (event.type) {
      case 'arranged':
        return this.model(event.seat).arranged(event.cards, event.again)
      case 'turnedUp':
        if (event.card) pile.add(this.book.worthOf(event.card), 1)
        return
      case 'drew':
        return this.watchDraw(event)
      case 'tookFaceUp':
        return void this.model(event.seat).shown.push(...event.cards)
      case 'played':
        if (event.from === 'hand') this.watchHand(event)
        return this.land(event.seat, event.cards)
      case 'stranded':
        this.model(event.seat).partedWith(event.cards)
        return void this.model(event.seat).shown.push(...event.cards)
      case 'chanceFlipped':
      case 'flipped':
        if (event.type === 'chanceFlipped') this.model(event.seat).declined(pile.fitting)
        if (event.fits) this.land(event.seat, [event.card])
        return
      case 'pickedUp':
        this.model(event.seat).shown.push(...event.pile, ...(event.card ? [event.card] : []))
        return pile.clear()
      case 'gave':
        this.model(event.player).shown.push(...event.pile)
        return pile.clear()
      case 'spent':
      case 'burned':
        this.burned.push(...event.cards)
        return event.cards.length < pile.size ? pile.removeRun() : pile.clear()
    }
  }

  private watchDraw({ seat, count, chance, seen = [] }: EventOf<'drew'>): void {
    const model = this.model(seat)
    if (chance) model.lacks(this.pile.fitting)
    model.drew(count - seen.length)
    model.shown.push(...seen)
  }

  private watchHand({ seat, how, ...played }: EventOf<'played'>): void {
    const cards = without(played.cards, played.faceUp ?? [])
    if (how === 'inTurn') this.model(seat).played(cards, this.pile.fitting)
    else this.model(seat).partedWith(cards)
  }

  private land(seat: number, cards: Card[]): void {
    this.pile.add(this.book.worthOf(must(cards[0])), cards.length)
    this.opened = true
    this.lastToLand = seat
  }
}
