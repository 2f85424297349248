import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_PLAYERS } from '@core/rules/options'
import { lobbyLimit, presetRules } from '@core/rules/presets'
import { people } from '@core/table/state'
import { PATIENCE_MS } from '@core/table/terms/timing'
import { TWO_DECK_PARTY } from '../../support/positions'
import { normalRequest, openTable, restarted } from '../../support/tables'

/** A `serve` table and every device that has ever been to it, with a watch on who is sent whose cards. */
class Party {
  opened = openTable()
  devices = []
  /** The token that each player sat down with, or that the table has been told has their seat. */
  holders = new Map()
  /** Those whose seat was given away, and who have not been back since. */
  dispossessed = new Set()
  witness = this.opened.connect()

  constructor(readonly met) {}

  get here() {
    return this.devices.filter((device) => device.guest)
  }

  get owner() {
    return this.here.find(({ guest }) => guest.view.you.owner)?.guest
  }

  connect(device) {
    device.guest = this.opened.connect(device.token)
    if (this.dispossessed.delete(device.token)) {
      expect(device.guest.news).toMatchObject([{ kind: 'seatTaken' }])
      this.met.add('a holder is told')
    }
    device.token = device.guest.token
  }

  arrive() {
    const device = { name: `Device ${this.devices.length}` }
    this.devices.push(device)
    this.connect(device)
    return device
  }

  join(device) {
    const isNew = device.guest.view.you.id === null
    const refusal = device.guest.ask({ type: 'join', name: device.name })
    if (isNew && !refusal) this.holders.set(device.guest.view.you.id, device.token)
    return refusal
  }

  drop(device) {
    device.guest.drop()
    device.guest = null
  }

  restart() {
    this.opened = restarted(this.opened.table)
    this.witness = this.opened.connect()
    for (const device of this.devices) device.guest = null
  }

  /** Follows the announcements alone, and holds everything that was sent against them. */
  check() {
    for (const { kind, player, to } of this.witness.news.splice(0)) {
      if (kind !== 'seatGiven') continue
      const claimant = this.here.find(({ guest }) => guest.view.you.id === player)
      expect(to.name).toBe(claimant.goesBy)
      this.dispossessed.add(this.holders.get(player))
      this.holders.set(player, claimant.token)
      this.met.add(this.opened.table.state.played ? 'cards change hands' : 'a lobby seat changes hands')
    }
    for (const { token, guest } of [...this.here, { token: this.witness.token, guest: this.witness }]) {
      for (const { table, steps = [] } of guest.inbox.splice(0)) {
        const seen = steps
          .flatMap(({ events }) => events)
          .filter((event) => event.type === 'drew' && event.cards)
        for (const { seat } of [...seen, ...(table?.game?.own ? [table.game.own] : [])])
          expect(this.holders.get(table.seats[seat].id)).toBe(token)
      }
    }
    const { state } = this.opened.table
    const tokens = people(state).map((person) => person.token)
    expect([new Set(tokens).size, tokens.length <= MAX_PLAYERS]).toEqual([tokens.length, true])
    expect(state.seats.length).toBeLessThanOrEqual(lobbyLimit(state.rules))
  }
}

const nth = (items, n) => items[n % items.length]
const someone = (act) => (party, n, m) => party.here.length > 0 && act(party, nth(party.here, n), m)
const byOwner = (request) => (party, n) => party.owner?.ask(request(n, party.owner.view))
const sitterIds = (view) => [...view.seats, ...view.waiting].map(({ id }) => id)

function claim(party, device, n) {
  const { guest } = device
  const everyone = [...guest.view.seats, ...guest.view.waiting]
  const player =
    nth(
      everyone.filter((sitter) => sitter.away),
      n,
    )?.id ?? null
  const isNew = guest.view.you.claiming !== player
  const goesBy = everyone.find(({ id }) => id === guest.view.you.id)?.name ?? device.name
  if (guest.ask({ type: 'claim', player, name: device.name }) === null && isNew) device.goesBy = goesBy
}

const HAPPENINGS = {
  join: [4, (party) => party.join(party.arrive())],
  crowd: [1, (party) => Array.from({ length: 9 }, () => party.join(party.arrive()))],
  rejoin: [1, someone((party, device) => party.join(device))],
  return: [3, (party, n) => party.devices.length > 0 && party.connect(nth(party.devices, n))],
  drop: [5, someone((party, device) => party.drop(device))],
  leave: [1, someone((_, { guest }) => guest.ask({ type: 'leave' }))],
  claim: [2, someone(claim)],
  claimAnew: [3, (party, n) => claim(party, party.arrive(), n)],
  // Everyone tries to settle a claim, whether or not it is theirs to settle.
  settle: [
    4,
    (party, n, m) => {
      const asked = nth(party.opened.table.state.claims, n)
      for (const { guest } of party.here)
        guest.ask({ type: 'settleClaim', claim: asked?.id ?? 0, approve: m % 4 > 0 })
    },
  ],
  lock: [2, byOwner((n) => ({ type: 'configure', settings: { locked: n % 3 > 0 } }))],
  rules: [1, byOwner((n) => ({ type: 'setRules', rules: n % 2 ? TWO_DECK_PARTY : presetRules('idiot') }))],
  addBot: [1, byOwner(() => ({ type: 'addBot', level: 'normal' }))],
  start: [3, byOwner(() => ({ type: 'start' }))],
  abandon: [1, byOwner(() => ({ type: 'toLobby' }))],
  remove: [1, byOwner((n, view) => ({ type: 'remove', player: nth(sitterIds(view), n) }))],
  play: [2, (party) => party.here.forEach(({ guest }) => normalRequest(guest.view) && guest.play())],
  wait: [3, (party, n) => party.opened.clock.advance(nth([1000, 15_000, PATIENCE_MS], n))],
  restart: [1, (party) => party.restart()],
}

const happening = fc.tuple(
  fc.oneof(
    ...Object.entries(HAPPENINGS).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) })),
  ),
  fc.nat(99),
  fc.nat(99),
)

test('whoever comes and goes, cards reach only their holder or an announced claimant, and a deserted table takes a newcomer', async () => {
  const met = new Set()
  const holds = async (happenings) => {
    const party = new Party(met)
    for (const [name, n, m] of happenings) {
      await HAPPENINGS[name][1](party, n, m)
      party.check()
    }

    for (const device of party.here) party.drop(device)
    await party.opened.clock.advance(PATIENCE_MS)
    const { state } = party.opened.table
    if (state.settings.locked) met.add('locked')
    if (people(state).length === MAX_PLAYERS) met.add(state.waiting.length > 0 ? 'full' : 'ten seated')
    const newcomer = party.arrive()
    expect(party.join(newcomer)).toBeNull()
    // Taken, and not left to wait for ever: the table becomes theirs, and they can be dealt in.
    await party.opened.clock.advance(PATIENCE_MS)
    for (const type of ['toLobby', 'addBot', 'start']) newcomer.guest.ask({ type, level: 'normal' })
    expect(newcomer.guest.view.game.own).not.toBeNull()
    party.check()
  }
  await fc.assert(
    fc.asyncProperty(fc.array(happening, { minLength: 10, maxLength: 60, size: 'max' }), holds),
    {
      seed: 1,
      numRuns: 200,
    },
  )
  expect([...met].sort()).toEqual([
    'a holder is told',
    'a lobby seat changes hands',
    'cards change hands',
    'full',
    'locked',
    'ten seated',
  ])
})
