import { isPlaying } from '@core/party/state'
import { normalRequest, openTable } from './tables'

export const GUEST_NAMES =
  `Ann Bob Cat Dan Eve Femi Greta Hugo Ines Jonas Kaisa Liam Maya Noor Oskar Priya Quinn Rosa Sami Tove
  Ugo Vera Wim Ximena Yael Zeno Alexandra-Marie Björn Chloé Dmitri Elif Fatima Gus Hana Ivo Juno Kofi Lotte Mateo Nils`.split(
    /\s+/,
  )

/**
 * A party in the lobby, on a fake clock. Its first guest owns it, and each guest has a `token` and a `view`.
 * Its state can be put in a data folder with `dirWith`, for a real host to resume.
 */
export function partyOf(people, { bots = [], settings, ...options } = {}) {
  const room = openTable(options)
  const guests = room.seat(...GUEST_NAMES.slice(0, people))
  const [owner] = guests
  const ask = (request) => {
    const refusal = owner.ask(request)
    if (refusal) throw new Error(`${request.type} was refused: ${refusal}`)
  }
  ask({ type: 'configure', settings: { botSpeed: 'instant', ...settings } })
  for (const level of bots) ask({ type: 'addBot', level })

  /** The tables take turns at moving, as `normal` would, until the party's state passes the test. */
  async function playUntil(isDone = (state) => !isPlaying(state)) {
    for (let turn = 0; !isDone(room.party.state); turn++) {
      const { tables } = room.party.state
      const isAble = ({ view }, table) => view.gameNumber === table.gameNumber && normalRequest(view)
      const order = [...tables.slice(turn % tables.length), ...tables]
      let able
      order.find((table) => (able = guests.find((guest) => isAble(guest, table))))
      const stuck = able ? able.play() : !(await room.clock.next())
      if (stuck) throw new Error(`The round is stuck: ${stuck}`)
    }
  }

  const split = () => ask({ type: 'start', split: true })

  return { ...room, guests, owner, split, playUntil }
}
