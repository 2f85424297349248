import type { EventOf, GameEvent } from '@core/engine/shared/events'
import type { GameView } from '@core/engine/shared/view'
import type { Card } from '@core/rules/cards'
import {
  BIG_PICK_UP,
  isLastFlip,
  LAST_REVEAL_MS,
  REVEAL_MS,
  TRAVEL_MS,
} from '@core/table/shared/animation-timing'
import type { SoundName } from '@renderer/ui/sound'
import type { Box, ShownCard, Spot, CardPositions } from './card-positions'
import { type Effect, effectFor } from './effects'
import { isFailedChance } from './reveal'

export const BURN_MS = 700
/** More than this many cards look no different from this many, and cost frames. */
const MOST_GHOSTS = 6
/** Cards set out for a hand at this share of their size. A dozen as large as the pile's would cost frames. */
const GATHERED = 0.75
/** Between the effects of one move, so that each is heard. */
const EFFECT_GAP_MS = 350
/** The size of an effect, as a share of the pile's own. */
const PILE_EFFECT = 0.87
const SEAT_EFFECT = 0.7

/** A card that is already in its new place, and is shown getting there. */
export interface Arrival {
  to: ShownCard
  from: Box
  at: number
  /** It comes out of a deck or a closed hand, so it is not to be seen before it leaves. */
  hidden: boolean
}

/** A stand-in for a card that has no place on the table any more. */
export interface Ghost {
  card: Card | null
  from: Box
  to: Box
  at: number
  /** It first lands here, and then burns. */
  burning?: { box: Box; at: number }
}

export interface PlacedEffect extends Effect {
  box: Box
  /** The pile, from which anything thrown at a seat starts. */
  from: Box
  at: number
}

export interface MotionPlan {
  arrivals: Arrival[]
  ghosts: Ghost[]
  sounds: { name: SoundName; at: number }[]
  effects: PlacedEffect[]
}

const noWiderThan = (width: number, box: Box | undefined): Box | undefined =>
  box && { ...box, width: Math.min(box.width, width) }

/** Plans how one move is acted out, from where things were before it and where they are now. Times are in ms. */
export function planMotion(
  events: GameEvent[],
  before: CardPositions,
  after: CardPositions,
  view: GameView,
): MotionPlan {
  const ownSeat = view.own?.seat ?? null
  const revealMs = isLastFlip(events, (seat) => view.seats[seat]?.faceDown) ? LAST_REVEAL_MS : REVEAL_MS
  const plan: MotionPlan = { arrivals: [], ghosts: [], sounds: [], effects: [] }
  const staysOnPile = !events.some(({ type }) => type === 'burned' || type === 'spent')
  /** Where the cards that were just played came from. */
  const origins = new Map<Card, Box | undefined>()
  let now = 0

  const sound = (name: SoundName): void => void plan.sounds.push({ name, at: now })

  function arrive(
    shownCards: ShownCard[],
    from: (to: ShownCard) => Box | undefined,
    stagger: number,
    hidden = false,
  ): void {
    shownCards.forEach((to, index) => {
      const box = from(to)
      if (box) plan.arrivals.push({ to, from: box, at: now + index * stagger, hidden })
    })
  }

  function flyGhosts(cards: (Card | null)[], from: Spot, to: Spot, stagger: number): void {
    cards.slice(-MOST_GHOSTS).forEach((card, index) => {
      const [start, end] = [before.find(from, card ?? undefined), after.find(to)]
      if (start && end) plan.ghosts.push({ card, from: start, to: end, at: now + index * stagger })
    })
  }

  const holding = (spot: Spot, cards: Card[]): ShownCard[] =>
    after.at(spot).filter((shownCard) => cards.some((card) => shownCard.cards.includes(card)))

  function toHand(seat: number, cards: (Card | null)[], from: Spot, stagger: number): void {
    const hand: Spot = `hand-${seat}`
    if (seat !== ownSeat) return flyGhosts(cards, from, hand, stagger)
    arrive(
      holding(
        hand,
        cards.filter((card) => card !== null),
      ),
      (to) => noWiderThan(to.box.width * GATHERED, before.find(from)),
      stagger / 2,
      from === 'deck' || from === 'reveal',
    )
  }

  function play({ seat, cards, from, faceUp }: EventOf<'played'>): void {
    for (const card of cards)
      origins.set(
        card,
        before.find(`${from === 'hand' && !faceUp?.includes(card) ? 'hand' : 'table'}-${seat}`, card),
      )
    if (staysOnPile)
      arrive(after.at('pile').slice(-cards.length), (to) => origins.get(to.cards[0] as Card), 45)
    now += TRAVEL_MS * 0.7
    sound('play')
  }

  function burn({ cards }: EventOf<'burned'>): void {
    const [pile, burned] = [before.find('pile'), after.find('burned')]
    now += 200
    if (!pile || !burned) return
    for (const card of cards.slice(-MOST_GHOSTS)) {
      const box = (origins.has(card) ? pile : before.find('pile', card)) ?? pile
      plan.ghosts.push({ card, from: origins.get(card) ?? box, to: burned, at: 0, burning: { box, at: now } })
    }
  }

  function spend(cards: Card[]): void {
    const [pile, burned] = [before.find('pile'), after.find('burned')]
    for (const card of cards)
      if (pile && burned) plan.ghosts.push({ card, from: origins.get(card) ?? pile, to: burned, at: 0 })
  }

  function placeEffect(effect: Effect): void {
    const at = now + plan.effects.length * EFFECT_GAP_MS
    const from = after.find('pile')
    plan.sounds.push({ name: effect.kind, at })
    const place = effect.seat === undefined ? from : after.find(`table-${effect.seat}`)
    if (!from || !place) return
    // Two powers on one card are shown side by side.
    const beside =
      effect.seat === undefined ? plan.effects.filter(({ seat }) => seat === undefined).length : 0
    const width = from.width * (effect.seat === undefined && beside === 0 ? PILE_EFFECT : SEAT_EFFECT)
    plan.effects.push({
      ...effect,
      from,
      at,
      box: { x: place.x + beside * from.width, y: place.y - beside * width * 0.4, width },
    })
  }

  for (const event of events) {
    switch (event.type) {
      case 'dealt': {
        const dealt = after.shownCards.filter(({ spot }) => spot.includes('-'))
        arrive(dealt, () => after.find('deck'), 600 / Math.max(1, dealt.length), true)
        sound('deal')
        break
      }
      case 'arranged':
        if (event.seat !== ownSeat) {
          arrive(
            holding(`table-${event.seat}`, event.cards),
            () => before.find(`hand-${event.seat}`),
            50,
            true,
          )
        }
        sound('play')
        break
      case 'turnedUp':
        if (event.card) arrive(after.at('pile'), () => after.find('deck'), 0, true)
        break
      case 'tookFaceUp':
        toHand(event.seat, event.cards, `table-${event.seat}`, 70)
        sound('draw')
        break
      case 'played':
        play(event)
        break
      case 'flipped':
      case 'chanceFlipped':
        now += revealMs
        if (event.fits && staysOnPile)
          arrive(after.at('pile').slice(-1), () => before.find('reveal'), 0, true)
        break
      case 'drew':
        if (event.cards && isFailedChance(event, events)) {
          now += REVEAL_MS
          arrive(holding(`hand-${event.seat}`, event.cards), () => after.find('reveal'), 0, true)
          break
        }
        toHand(event.seat, event.cards ?? Array<null>(event.count).fill(null), 'deck', 70)
        if (now < TRAVEL_MS * 2) sound('draw')
        now += event.chance ? TRAVEL_MS : 20
        break
      case 'pickedUp':
        toHand(event.seat, event.pile, 'pile', 40)
        if (event.card) toHand(event.seat, [event.card], now > 0 ? 'reveal' : `table-${event.seat}`, 0)
        sound('pickUp')
        break
      case 'spent':
        spend(event.cards)
        break
      case 'gave':
        toHand(event.player, event.pile, 'pile', 40)
        sound('pickUp')
        if (event.pile.length >= BIG_PICK_UP) plan.sounds.push({ name: 'groan', at: now + 2 * EFFECT_GAP_MS })
        break
      case 'burned':
        burn(event)
        break
      case 'ended':
        now += 500
        sound(ownSeat === null || event.places[0] === ownSeat ? 'win' : 'lose')
        break
    }
    const effect = effectFor(event, events, view.rules)
    if (effect) placeEffect(effect)
  }
  return plan
}

/** A player moves their own cards between hand and table. */
export function planArranging(before: CardPositions, after: CardPositions, ownSeat: number): Arrival[] {
  const spots: Spot[] = [`hand-${ownSeat}`, `table-${ownSeat}`]
  const earlier = spots.flatMap((spot) => before.at(spot))
  return spots
    .flatMap((spot) => after.at(spot))
    .flatMap((to) => {
      const was = earlier.find(
        ({ spot, cards }) => spot !== to.spot && cards.some((card) => to.cards.includes(card)),
      )
      return was ? { to, from: was.box, at: 0, hidden: false } : []
    })
}
