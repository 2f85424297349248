import { expect, test as base } from './fixtures'
import { log } from './player'
import { savedTable } from './stage'

const DESKTOP = { width: 1280, height: 800 }

/** Seat 0's screen at a position. Everyone else is a person who never moves. */
export const test = base.extend({
  sitAt: async ({ serveStaged, openBrowser }, use) =>
    use(async (match, options = {}) => {
      const serve = await serveStaged({ match, present: [...match.game.seats.keys()].slice(1) })
      const page = await openBrowser(serve.lanUrl, { seat: 0, viewport: DESKTOP, ...options })
      await expect(log(page)).toBeAttached()
      const made = () => savedTable(serve.dataDir, 'serve').record.moves.slice(match.record.moves.length)
      const expectMoves = (...moves) =>
        expect.poll(made).toMatchObject(moves.map((move) => ({ seat: 0, ...move })))
      return { page, serve, own: match.game.seats[0], made, expectMoves }
    }),
})
