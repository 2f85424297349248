import { actorsIn } from '@core/engine/actors'
import type { Person } from './person'
import type { Client } from './presence'
import type { TableMessage } from './shared/messages'
import { policyOf } from './shared/policy'
import type { Refusal, RequestOf } from './shared/requests'
import type { CurtainView } from './shared/view'
import { isPlaying, seatedPeople, type PartyState } from './state'

/** The people who still have cards to play. */
function stillIn(state: PartyState): Person[] {
  const places = state.match?.game.places ?? []
  const isIn = (person: Person): boolean => !places.includes(state.seats.indexOf(person))
  return isPlaying(state) ? seatedPeople(state).filter(isIn) : []
}

function awaitedPeople({ match, seats }: PartyState): Person[] {
  const awaited = match ? actorsIn(match.game).awaited : []
  return seats.filter((player, seat): player is Person => player.kind === 'person' && awaited.includes(seat))
}

/**
 * Whose cards a shared screen is shown: one person's, or while the curtain is down nobody's. It lifts only when asked
 * to, and falls by what everyone can see, so its timing tells nothing. It is not saved: a table opens with it down.
 */
export class Curtain {
  /** `lingers` keeps it up out of turn, until they have seen enough. */
  private lifted: { player: number; lingers: boolean } | null = null
  /** Someone has called out that they can cut in, and is yet to say who they are. */
  private isHailed = false

  /** The id of the person who has the screen. */
  get holder(): number | null {
    return this.lifted?.player ?? null
  }

  ask(state: PartyState, { device }: Client, { player, hold = false }: RequestOf<'curtain'>): Refusal | null {
    if (!policyOf(state).sharesScreen) return 'ownScreens'
    if (device !== state.owner) return 'ownerOnly'
    if (!isPlaying(state)) return 'noGame'
    if (player !== null && !stillIn(state).some(({ id }) => id === player)) return 'noSuchPlayer'
    if (player !== null && this.lifted) return player === this.holder ? null : 'seatInUse'
    this.lifted = player === null ? null : { player, lingers: true }
    this.isHailed = player === null && hold
    return null
  }

  drop(): void {
    this.lifted = null
    this.isHailed = false
  }

  /** Lets it fall once its holder has no move to make and no new card to look at. */
  observe(before: PartyState, state: PartyState): void {
    if (!isPlaying(state)) return this.drop()
    const { lifted } = this
    if (!lifted) return
    const seat = state.seats.findIndex(({ id }) => id === lifted.player)
    if (state.match !== before.match) {
      const events = state.match?.history.at(-1) ?? []
      lifted.lingers = events.some((event) => event.type === 'drew' && event.seat === seat)
    }
    const isIn = stillIn(state).some(({ id }) => id === lifted.player)
    if (!isIn || (!lifted.lingers && this.isDueToFall(state))) this.drop()
  }

  /** Bots wait for the curtain, so that the room sees them move and no chance to throw in is lost. */
  holdsPlay(state: PartyState): boolean {
    return this.isHailed || this.isDueToFall(state)
  }

  /** The visitor as the person whose cards they are shown. An answer that comes after the curtain has fallen is lost. */
  actor(state: PartyState, client: Client): Client {
    const { lifted } = this
    const person = seatedPeople(state).find(({ id }) => id === lifted?.player)
    if (!person || client.device !== state.owner) return client
    const { connection } = client
    const send = (message: TableMessage): void => void (this.lifted === lifted && connection.send(message))
    return {
      ...client,
      device: person.device,
      connection: { address: connection.address, send, close: () => connection.close() },
    }
  }

  view(state: PartyState): CurtainView | undefined {
    if (!policyOf(state).sharesScreen) return undefined
    return { holder: this.holder, next: awaitedPeople(state)[0]?.id ?? null, due: this.isDueToFall(state) }
  }

  /** The last person left among bots has nobody to hide from. */
  private isDueToFall(state: PartyState): boolean {
    if (!this.lifted) return false
    return stillIn(state).length > 1 && !awaitedPeople(state).some(({ id }) => id === this.holder)
  }
}
