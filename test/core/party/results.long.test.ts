import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loserOf } from '@core/party/shared/evening'
import { isPlaying } from '@core/party/state'
import { presetRules } from '@core/rules/presets'
import { PATIENCE_MS } from '@core/table/shared/timing'
import { Archive } from '@main/host/archive'
import { finishedGameAt } from '@renderer/features/history/finished-game'
import { nextFrame } from '@renderer/session/frame'
import { tempDir } from '../../support/hosts'
import { normalRequest, openTable, restarted } from '../../support/tables'

const NAMES = ['Ann', 'Bob', 'Cat', 'Dan']
const playersIn = (view) => [...view.seats, ...view.waiting]

/** Four friends at a `serve` table. Ann owns it and stays, and the score is also kept here, by name. */
class Friends {
  opened = openTable({ preset: 'classic' })
  guests = new Map(NAMES.map((name) => [name, this.opened.seat(name)[0]]))
  archives = [tempDir(), tempDir()].map((dataDir) => new Archive({ dataDir, release: '', notify: () => {} }))
  walkedOut = new Set()
  orders = []
  scoredGame = 0

  constructor(readonly met) {
    this.ann.ask({ type: 'setRules', rules: presetRules('classic') })
    this.ann.ask({ type: 'addBot', level: 'easy' })
    this.ann.ask({ type: 'configure', settings: { botSpeed: 'instant' } })
  }

  get ann() {
    return this.guests.get('Ann')
  }

  get here() {
    return [...this.guests.values()].filter((guest) => !guest.closed && !guest.isAway)
  }

  /** Has someone leave or be removed, and notes whether they still held cards. */
  part(name, act) {
    const { view } = this.ann
    const seat = view.seats.findIndex((player) => player.name === name && player.level === null)
    const holdsCards = isPlaying(this.opened.party.state) && seat >= 0 && !view.game.places.includes(seat)
    if (act() === null && holdsCards) this.walkedOut.add(name)
  }

  comeBack(name) {
    const { token, address } = this.guests.get(name)
    let guest = this.opened.connect(token, { address })
    if (guest.denial) {
      for (const { id } of this.ann.view.you.claims)
        this.ann.ask({ type: 'settleClaim', claim: id, approve: true })
      guest = this.opened.connect(token, { address })
      this.met.add('let back')
    }
    expect(guest.denial).toBeNull()
    guest.ask({ type: 'join', name })
    this.guests.set(name, guest)
  }

  restart() {
    const present = NAMES.filter((name) => this.here.includes(this.guests.get(name)))
    this.opened = restarted(this.opened.party)
    for (const name of present) {
      const { token, address } = this.guests.get(name)
      this.guests.set(name, this.opened.connect(token, { address }))
    }
  }

  deal() {
    if (isPlaying(this.opened.party.state)) return
    const vanished = playersIn(this.ann.view).filter((player) => player.vanished)
    expect(this.ann.ask({ type: 'start' })).toBeNull()
    for (const { id } of vanished) expect(this.ann.view.seats.map((player) => player.id)).not.toContain(id)
    if (vanished.length > 0) this.met.add('left out')
    this.walkedOut.clear()
  }

  async play(moves) {
    for (let left = moves; left > 0 && isPlaying(this.opened.party.state); left--) {
      const able = this.here.find((guest) => normalRequest(guest.view))
      if (able) able.play()
      else await this.opened.clock.next()
    }
  }

  /** Looks at a game that has just ended. */
  check() {
    const { view, inbox } = this.ann
    if (view.game?.phase !== 'over' || view.gameNumber === this.scoredGame) return
    this.scoredGame = view.gameNumber
    const names = (seats) => seats.map((seat) => view.seats[seat].name)
    const byCards = names(view.game.places)
    const order = [
      ...byCards.filter((name) => !this.walkedOut.has(name)),
      ...byCards.filter((name) => this.walkedOut.has(name)),
    ]
    this.orders.push(order)
    if (order[0] !== byCards[0]) this.met.add('a leaver’s bot went out first')

    const ending = inbox.findLast(({ steps }) => steps?.at(-1)?.events.some(({ type }) => type === 'ended'))
    const ended = nextFrame(null, ending)
      .steps.at(-1)
      .events.find(({ type }) => type === 'ended')
    expect(names(ended.places), 'the table’s own screen').toEqual(order)

    const [app, serve] = this.archives
    app.keep(finishedGameAt(view))
    serve.observe(this.opened.party.state)
    for (const { history } of this.archives) {
      const kept = history.list().games.map(({ places, players }) => places.map((seat) => players[seat]))
      expect(kept.sort(), 'History').toEqual(this.orders.toSorted())
    }

    const { standings, fool } = view.evening
    const lineOf = (id) => standings.find((line) => line.id === id)
    expect(lineOf(fool).name, 'the hat').toBe(order.at(-1))
    expect(standings.map(({ name }) => name).sort(), 'one line each').toEqual(
      [...new Set(this.orders.flat())].sort(),
    )
    for (const { name, played, wins, losses, gained } of standings) {
      const count = (isCounted) => this.orders.filter(isCounted).length
      expect([played, wins, losses], name).toEqual([
        count((game) => game.includes(name)),
        count((game) => game[0] === name),
        count((game) => game.at(-1) === name),
      ])
      if (order.includes(name))
        expect(gained).toBe(
          this.walkedOut.has(name) ? 0 : Math.round(12 * (1 - order.indexOf(name) / (order.length - 1))),
        )
    }
    for (const { name, wins } of playersIn(view))
      expect(wins, 'the wins by a name').toBe(standings.find((line) => line.name === name)?.wins ?? 0)
    const stayed = standings.slice(1).filter(({ name }) => order.includes(name) && !this.walkedOut.has(name))
    expect(loserOf(view.evening)).toBe(stayed.at(-1)?.id)
  }
}

const HAPPENINGS = {
  deal: (friends) => friends.deal(),
  playOn: (friends) => (friends.deal(), friends.play(40)),
  finish: (friends) => friends.play(Infinity),
  leave(friends, name) {
    const guest = friends.guests.get(name)
    if (friends.here.includes(guest)) friends.part(name, () => guest.ask({ type: 'leave' }))
  },
  remove(friends, name) {
    const { id } = playersIn(friends.ann.view).find((player) => player.name === name && !player.level) ?? {}
    if (id) friends.part(name, () => friends.ann.ask({ type: 'remove', player: id }))
  },
  async goHome(friends, name) {
    Object.assign(friends.guests.get(name), { isAway: true }).drop()
    await friends.opened.clock.advance(PATIENCE_MS)
  },
  comeBack: (friends, name) => friends.comeBack(name),
  restart: (friends) => friends.restart(),
}

test('whoever leaves, returns or is removed, the podium, the hat, the standings and History agree', async () => {
  const met = new Set()
  const happening = fc.tuple(fc.constantFrom(...Object.keys(HAPPENINGS)), fc.constantFrom(...NAMES.slice(1)))
  const holds = async (happenings) => {
    const friends = new Friends(met)
    for (const [kind, name] of [...happenings, ['finish']]) {
      await HAPPENINGS[kind](friends, name)
      friends.check()
    }
  }
  await fc.assert(fc.asyncProperty(fc.array(happening, { minLength: 15, maxLength: 40 }), holds), {
    seed: 1,
    numRuns: 150,
  })
  expect([...met].sort()).toEqual(['a leaver’s bot went out first', 'left out', 'let back'])
})
