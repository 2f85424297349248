import { actorsIn } from '@core/engine/actors'
import type { Match } from '@core/engine/match'
import type { Person } from './person'
import type { Client } from './presence'
import type { Refusal, TableMessage } from './shared/messages'
import { policyOf } from './shared/policy'
import type { CurtainView } from './shared/view'
import { isPlaying, type PartyState, seatedPeople } from './state'

/** People who share a screen all sit at one table. */
const matchIn = ({ tables }: PartyState): Match | undefined => tables[0]?.match

/** The people who still have cards to play. */
function stillIn(state: PartyState): Person[] {
  const places = matchIn(state)?.game.places ?? []
  const isIn = (person: Person): boolean => !places.includes(state.seats.indexOf(person))
  return isPlaying(state) ? seatedPeople(state).filter(isIn) : []
}

function awaitedPeople(state: PartyState): Person[] {
  const match = matchIn(state)
  const awaited = match ? actorsIn(match.game).awaited : []
  return state.seats.filter(
    (player, seat): player is Person => player.kind === 'person' && awaited.includes(seat),
  )
}

/**
 * Whose cards a shared screen is shown: one person's, or while the curtain is down nobody's. It lifts only when asked
 * to, and falls by what everyone can see, so its timing tells nothing. It is not saved: a party opens with it down.
 */
export class Curtain {
  /** `lingers` keeps it up out of turn, until they have seen enough. */
  private lifted: { player: number; lingers: boolean } | null = null
  /** Someone has called out that they can cut in, and is yet to say who they are. */
  private isCutInCalled = false

  /** The id of the person who has the screen. */
  get holder(): number | null {
    return this.lifted?.player ?? null
  }

  /** Lifts it for a player, or with null lowers it. With `hold`, play then waits for someone who can cut in. */
  ask(state: PartyState, player: number | null, hold = false): Refusal | null {
    if (player !== null && !stillIn(state).some(({ id }) => id === player)) return 'noSuchPlayer'
    if (player !== null && this.lifted) return player === this.holder ? null : 'seatInUse'
    this.lifted = player === null ? null : { player, lingers: true }
    this.isCutInCalled = player === null && hold
    return null
  }

  drop(): void {
    this.lifted = null
    this.isCutInCalled = false
  }

  /** Lets it fall once its holder has no move to make and no new card to look at. */
  observe(before: PartyState, state: PartyState): void {
    if (!isPlaying(state)) return this.drop()
    const { lifted } = this
    if (!lifted) return
    const seat = state.seats.findIndex(({ id }) => id === lifted.player)
    if (matchIn(state) !== matchIn(before)) {
      const events = matchIn(state)?.history.at(-1) ?? []
      lifted.lingers = events.some((event) => event.type === 'drew' && event.seat === seat)
    }
    const isIn = stillIn(state).some(({ id }) => id === lifted.player)
    if (!isIn || (!lifted.lingers && this.isDueToFall(state))) this.drop()
  }

  /** Bots wait for the curtain, so that the room sees them move and no chance to throw in is lost. */
  holdsPlay(state: PartyState): boolean {
    return this.isCutInCalled || this.isDueToFall(state)
  }

  /** The client as the person whose cards they are shown. An answer that comes after the curtain has fallen is lost. */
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
