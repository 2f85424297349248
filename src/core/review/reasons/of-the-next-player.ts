import type { MoveComparison, Finding } from './comparison'

/** The seat that would play next after either move, if it is the same one and the best move leaves it nothing. */
const couldBlock = ({ made, best }: MoveComparison): { seat: number } | false =>
  Boolean(best.reply?.isBlocked) &&
  made.reply !== null &&
  made.reply.seat === best.reply?.seat && { seat: made.reply.seat }

/** What a move left to the next player, going by the cards that they were known to hold. */
export const OF_THE_NEXT_PLAYER = {
  letOut: (comparison) => comparison.made.reply?.canGoOut && couldBlock(comparison),
  letOff: (comparison) => comparison.made.reply?.canPlay && couldBlock(comparison),
  gaveFour: ({ made, best }) =>
    made.laid.length > 0 && made.reply?.canMakeFour && !best.reply?.canMakeFour && { seat: made.reply.seat },
  tooEasy({ made: { laid, reply }, best }) {
    if (laid.length === 0 || best.laid.length === 0 || !reply || reply.seat !== best.reply?.seat) return false
    const gains = [reply.seenThatFit - best.reply.seenThatFit, reply.unseenThatFit - best.reply.unseenThatFit]
    return Math.min(...gains) >= 0 && Math.max(...gains) > 0 && { seat: reply.seat }
  },
} satisfies Record<string, Finding>
