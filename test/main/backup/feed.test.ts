import { expect, test } from 'vitest'
import { PING_MS } from '@core/host/shared/messages'
import { Feed, HOLD_MS } from '@main/backup/feed'
import { FakeClock } from '../../support/clock'

/** A feed that is in step, over a line on which a ping takes 1 ms and a copy `line.copyMs`. */
async function feeding() {
  const clock = new FakeClock()
  const line = { copyMs: 1, freeAt: 0, copies: [] }
  let save = 0
  const copy = () => String(save)
  function send(message) {
    const isCopy = typeof message === 'string'
    line.freeAt = Math.max(line.freeAt, clock.now()) + (isCopy ? line.copyMs : 1)
    clock.after(line.freeAt - clock.now(), () => {
      if (isCopy) line.copies.push(Number(message))
      feed.takeReceipt()
    })
  }
  const feed = new Feed({ say: send, sendSave: send }, { clock, copy, onStep() {}, onLevel() {} })
  await clock.advance(1)

  /** Makes a move and lets a second pass. Gives how long the move was kept from the table. */
  async function move() {
    const madeAt = clock.now()
    let heldMs
    save++
    feed.carry(copy)
    feed.gate.pass(() => (heldMs = clock.now() - madeAt))
    await clock.advance(1000)
    return heldMs
  }
  return { clock, line, feed, move }
}

test('a line that is quick with a ping but slow with a save holds up one move, and gets them all', async () => {
  const { clock, line, feed, move } = await feeding()
  line.copyMs = 300
  expect([await move(), await move(), await move(), await move()]).toEqual([HOLD_MS, 0, 0, 0])
  expect([feed.isInStep, line.copies.at(-1)]).toEqual([false, 4])

  line.copies = []
  await clock.advance(5 * PING_MS)
  expect(line.copies).toHaveLength(5)

  line.copyMs = 1
  await clock.advance(2 * PING_MS)
  expect([feed.isInStep, await move()]).toEqual([true, 1])
})

test('after each single slow save it is in step again at once', async () => {
  const { clock, line, feed, move } = await feeding()
  for (let hiccups = 0; hiccups < 3; hiccups++) {
    line.copyMs = 300
    clock.after(1, () => (line.copyMs = 1))
    const steps = []
    clock.after(310, () => steps.push(feed.isInStep))
    expect([await move(), steps]).toEqual([HOLD_MS, [true]])
  }
})
