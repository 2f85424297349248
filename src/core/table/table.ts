import type { Clock } from '@core/base/clock'
import { must } from '@core/base/result'
import { actorsIn } from '@core/engine/actors'
import type { Advice } from '@core/review/shared/review'
import { Autoplay, type Due } from './autoplay'
import { BotMoves, type Thinker } from './bot-moves'
import { makeBotMove, type StackCards } from './moves'
import { isPaused, type TableSetup, type TableState } from './state'

export interface TablePorts {
  clock: Clock
  thinker: Thinker
  stack?: StackCards
  /** A bot has moved: for itself, as a stand-in, or for a player whose time had run out. */
  onMove(table: TableState, timedOutPlayer: number | null): void
  /** This player has kept the table waiting for so long that a bot is to stand in. */
  onStandIn(player: number): void
}

/**
 * A running game, which keeps itself moving. It changes nothing by itself: it tells the party of each bot's move, and
 * learns from `update` how things then stand.
 */
export class Table {
  private readonly autoplay = new Autoplay()
  private readonly bots: BotMoves
  private isThinking = false
  private isClosed = false
  private cancelWait = (): void => {}

  constructor(
    private state: TableState,
    private setup: TableSetup,
    private readonly ports: TablePorts,
  ) {
    this.bots = new BotMoves(ports.thinker, ports.clock)
  }

  get isPaused(): boolean {
    return isPaused(this.state, this.setup)
  }

  /** What is left of the turn timer. */
  get msLeft(): number | null {
    const { deadline } = this.autoplay
    return deadline === null ? null : Math.max(0, Math.round(deadline - this.ports.clock.now()))
  }

  update(state: TableState, setup: TableSetup): void {
    this.state = state
    this.setup = setup
    this.autoplay.observe(state, setup, this.ports.clock.now())
    this.schedule()
  }

  /**
   * A bot begins to think as soon as it can, and moves only when its pause is over. If it began then, the gap would show
   * whether it had a choice to make. Of those that arrange only the first begins, as its move changes what the rest see.
   */
  beginThinking(): void {
    const { match } = this.state
    const seats = this.dues().flatMap(({ seat, action }) => (action === 'botMove' ? seat : []))
    for (const seat of match.game.turn ? seats : seats.slice(0, 1))
      void this.bots.begin(match, seat, this.setup)
  }

  /** Has the bots play with no pauses, until a person has a move to make or a new chance to throw in. */
  skip(): void {
    this.autoplay.skip(this.state.match, this.setup)
    this.schedule()
  }

  /** Master's advice for a seat, or null if the seat has nothing to decide. */
  hintFor(seat: number): Promise<Advice | null> | null {
    const { match } = this.state
    const { awaited, throwers } = actorsIn(match.game)
    return [...awaited, ...throwers].includes(seat) ? this.bots.hintFor(match, seat) : null
  }

  close(): void {
    this.isClosed = true
    this.cancelWait()
  }

  private dues(): Due[] {
    return this.autoplay.dues(this.state.match, this.setup)
  }

  private schedule(): void {
    const { clock } = this.ports
    const [next] = this.dues().sort((a, b) => a.at - b.at)
    this.cancelWait()
    if (next) this.cancelWait = clock.after(Math.max(0, next.at - clock.now()), () => this.act(next))
  }

  private act(due: Due): void {
    if (due.action === 'standIn') this.ports.onStandIn(must(this.state.players[due.seat]))
    else void this.moveForBot(due)
  }

  /** The party takes other input while a bot thinks, so the answer counts only if it is still wanted. */
  private async moveForBot({ seat, action }: Due): Promise<void> {
    if (this.isThinking) return
    const { match } = this.state
    this.isThinking = true
    const move = await this.bots.moveFor(match, seat, this.setup)
    this.isThinking = false
    if (this.isClosed) return

    const { state, ports } = this
    const isDue = (due: Due): boolean =>
      due.seat === seat && due.action === action && due.at <= ports.clock.now()
    if (state.match !== match || !this.dues().some(isDue)) return this.schedule()
    const moved = makeBotMove(state, seat, move, ports.stack)
    if (moved) return ports.onMove(moved, action === 'timeOut' ? must(state.players[seat]) : null)
    this.autoplay.passed.add(seat)
    this.schedule()
  }
}
