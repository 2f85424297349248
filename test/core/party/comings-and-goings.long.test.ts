import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SAME_DEVICE_MS } from '@core/party/presence'
import { MOST_PEOPLE } from '@core/party/shared/view'
import { people } from '@core/party/state'
import { lobbyLimit, presetRules } from '@core/rules/presets'
import { PATIENCE_MS } from '@core/table/shared/timing'
import { TWO_DECK_PARTY } from '../../support/positions'
import { normalRequest, openTable, restarted } from '../../support/tables'

const playersIn = (view) => [...view.seats, ...view.waiting]

/**
 * A `serve` table, the phones that come to it and the browsers on those. It knows which phone is which, as the table
 * cannot, and judges only by what is sent.
 */
class GuestList {
  opened = openTable()
  phones = []
  browsers = []
  /** For each player: the browser that they first joined in, the one that has their place, and the one that was dealt their cards. */
  first = new Map()
  holder = new Map()
  dealtTo = new Map()
  games = 0
  witness = this.opened.connect(null, { isLocal: true })

  constructor(readonly met) {}

  get here() {
    return this.browsers.filter(({ guest }) => guest && !guest.closed)
  }

  get owner() {
    return this.here.find(({ guest }) => guest.view.you.owner)?.guest
  }

  connect(browser, hello) {
    const guest = this.opened.connect(browser.token, { address: browser.phone.address, ...hello })
    if (guest.denial) return void this.met.add(guest.denial.reason)
    // With a new token it is a new browser, for all that the table knows.
    const known = guest.token === browser.token || !browser.token ? browser : { ...browser }
    if (known !== browser) this.browsers.splice(this.browsers.indexOf(browser), 1, known)
    return Object.assign(known, { guest, token: guest.token, address: guest.address })
  }

  arrive(phone = { address: `10.0.0.${this.phones.length}` }) {
    if (!this.phones.includes(phone)) this.phones.push(phone)
    const browser = { phone, name: `Browser ${this.browsers.length}` }
    this.browsers.push(browser)
    return this.connect(browser)
  }

  join(browser) {
    browser?.guest.ask({ type: 'join', name: browser.name })
    this.check()
  }

  drop(browser) {
    browser.guest.drop()
    browser.guest = null
  }

  /** The router gives each phone the address of another. */
  passAddressesOn(phones) {
    const addresses = phones.map(({ address }) => address)
    for (const [index, phone] of phones.entries()) phone.address = addresses[(index + 1) % phones.length]
  }

  restart() {
    this.opened = restarted(this.opened.party)
    this.witness = this.opened.connect(null, { isLocal: true })
    for (const browser of this.browsers) browser.guest = null
    this.passAddressesOn(this.phones)
  }

  noteHolders() {
    const announced = this.witness.news
      .splice(0)
      .filter(({ kind }) => kind === 'seatGiven' || kind === 'seatReturned')
    const before = new Map(this.holder)
    for (const { kind, player } of announced)
      if (kind === 'seatReturned') this.holder.set(player, this.first.get(player))
    for (const browser of this.here) {
      const { id } = browser.guest.view.you
      if (id === null) continue
      if (!this.first.has(id)) this.first.set(id, browser)
      this.holder.set(id, browser)
    }
    const placed = playersIn(this.witness.view).flatMap(({ id, level }) => (level === null ? id : []))
    for (const id of this.holder.keys()) if (!placed.includes(id)) this.holder.delete(id)
    for (const [id, browser] of this.holder) {
      const hasChanged = before.has(id) && before.get(id) !== browser
      if (hasChanged) expect(announced.map(({ player }) => player)).toContain(id)
    }
    if (this.witness.view.gameNumber > this.games) this.dealtTo = new Map(this.holder)
    this.games = this.witness.view.gameNumber
  }

  /** Cards reach only the phone that they were dealt to. */
  check() {
    this.noteHolders()
    for (const browser of [...this.browsers, { guest: this.witness }]) {
      for (const { table, steps = [] } of browser.guest?.inbox.splice(0) ?? []) {
        const drawn = steps
          .flatMap(({ events }) => events)
          .filter((event) => event.type === 'drew' && event.cards)
        for (const { seat } of [...drawn, ...(table?.game?.own ? [table.game.own] : [])]) {
          const dealtTo = this.dealtTo.get(table.seats[seat].id)
          expect(dealtTo.phone, 'the phone that is shown the cards').toBe(browser.phone)
          if (dealtTo !== browser) this.met.add('a new browser gets the cards')
        }
        if (table?.game && !table.game.own && table.seats.some(({ id }) => id === table.you.id))
          this.met.add('another device gets no cards')
      }
    }
    const { state } = this.opened.party
    const devices = people(state).map((person) => person.device)
    expect([new Set(devices).size, devices.length <= MOST_PEOPLE]).toEqual([devices.length, true])
    expect(state.seats.length).toBeLessThanOrEqual(lobbyLimit(state.rules))
  }

  /** A person's first token gets their place back, with no code and nobody's approval. */
  async comeBack(id) {
    await this.opened.clock.advance(1000)
    const [browser, holder] = [this.first.get(id), this.holder.get(id)]
    const { guest } = this.connect(browser, { code: null }) ?? {}
    if (guest?.view.you.id === null) {
      guest.ask({ type: 'join', name: '' })
      this.met.add('a first token takes its place back')
    }
    expect(guest?.view.you.id, 'the place of a first token').toBe(id)
    const hasCards =
      guest.view.game &&
      this.dealtTo.get(id) === browser &&
      guest.view.seats.some((player) => player.id === id)
    if (hasCards) expect(guest.view.game.own, 'the cards of a first token').not.toBeNull()
    if (hasCards && holder !== browser) this.met.add('and its cards')
    this.check()
  }
}

const nth = (items, n) => items[n % items.length]
const someone = (act) => (party, n, m) => party.here.length > 0 && act(party, nth(party.here, n), m)
const byOwner = (request) => (party, n) => party.owner?.ask(request(n, party.owner.view))
const absent = (view) => playersIn(view).filter((player) => player.away)

function claim(party, browser, n, player = nth(absent(party.witness.view), n)?.id ?? null) {
  browser?.guest.ask({ type: 'claim', player, name: browser.name })
}

/** Everyone tries to settle every claim, whether or not it is theirs to settle. */
function settle(party, n) {
  party.check()
  const ids = [...party.opened.party.state.claims, ...(party.owner?.view.you.claims ?? [])].map(
    ({ id }) => id,
  )
  for (const id of ids) {
    for (const { guest } of party.here) guest.ask({ type: 'settleClaim', claim: id, approve: n % 5 > 0 })
    party.check()
  }
}

const HAPPENINGS = {
  join: [4, (party) => party.join(party.arrive())],
  // Enough to fill a table, and now and then the whole party.
  crowd: [1, (party, n) => Array.from({ length: n % 8 ? 9 : 39 }, () => party.join(party.arrive()))],
  rejoin: [1, someone((party, browser) => party.join(browser))],
  return: [3, (party, n) => party.browsers.length > 0 && party.connect(nth(party.browsers, n))],
  comeBack: [2, (party, n) => party.holder.size > 0 && party.comeBack(nth([...party.holder.keys()], n))],
  drop: [5, someone((party, browser) => party.drop(browser))],
  leave: [1, someone((_, { guest }) => guest.ask({ type: 'leave' }))],
  claim: [2, someone(claim)],
  claimFromNewPhone: [3, (party, n, m) => (claim(party, party.arrive(), n), settle(party, m))],
  claimFromAnyPhone: [
    3,
    (party, n, m) => (claim(party, party.arrive(nth(party.phones, m)), n), settle(party, m)),
  ],
  claimFromOldAddress: [
    4,
    (party, n, m) => {
      const { id } = nth(absent(party.witness.view), n) ?? {}
      const phone = party.phones.find(({ address }) => address === party.holder.get(id)?.address)
      claim(party, party.arrive(phone), n, id ?? null)
      settle(party, m)
    },
  ],
  settle: [2, settle],
  lock: [2, byOwner((n) => ({ type: 'configure', settings: { locked: n % 3 === 0 } }))],
  rules: [1, byOwner((n) => ({ type: 'setRules', rules: n % 2 ? TWO_DECK_PARTY : presetRules('idiot') }))],
  addBot: [1, byOwner(() => ({ type: 'addBot', level: 'normal' }))],
  start: [5, byOwner(() => ({ type: 'start' }))],
  abandon: [1, byOwner(() => ({ type: 'toLobby' }))],
  remove: [
    1,
    (party, n) => {
      const { id } = nth(playersIn(party.witness.view), n) ?? {}
      const isOther =
        party.owner && party.owner !== party.first.get(id)?.guest && party.owner.view.you.id !== id
      if (isOther && party.owner.ask({ type: 'remove', player: id }) === null) party.first.delete(id)
    },
  ],
  play: [2, (party) => party.here.forEach(({ guest }) => normalRequest(guest.view) && guest.play())],
  wait: [2, (party, n) => party.opened.clock.advance(nth([1000, 15_000, PATIENCE_MS], n))],
  leasesRunOut: [
    1,
    async (party) => {
      await party.opened.clock.advance(SAME_DEVICE_MS + 1)
      party.passAddressesOn(
        party.phones.filter((phone) => !party.here.some((browser) => browser.phone === phone)),
      )
    },
  ],
  restart: [1, (party) => party.restart()],
}

const happening = fc.tuple(
  fc.oneof(
    ...Object.entries(HAPPENINGS).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) })),
  ),
  fc.nat(99),
  fc.nat(99),
)

test('whoever comes and goes, cards reach only the device that they were dealt to, and a first token gets its place back', async () => {
  const met = new Set()
  const holds = async (happenings) => {
    const party = new GuestList(met)
    for (const [name, n, m] of happenings) {
      await HAPPENINGS[name][1](party, n, m)
      party.check()
    }
    if (party.witness.view.shut) met.add('locked')
    if (party.holder.size === MOST_PEOPLE) met.add('full')
    for (const id of party.holder.keys()) await party.comeBack(id)
  }
  await fc.assert(
    fc.asyncProperty(fc.array(happening, { minLength: 10, maxLength: 60, size: 'max' }), holds),
    {
      seed: 1,
      numRuns: 400,
    },
  )
  expect([...met].sort()).toEqual([
    'a first token takes its place back',
    'a new browser gets the cards',
    'and its cards',
    'another device gets no cards',
    'full',
    'locked',
    'needsApproval',
  ])
})
