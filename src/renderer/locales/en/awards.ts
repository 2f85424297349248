import type { AwardKind } from '@core/party/shared/evening'

export const awards = {
  award: {
    pickUp: { title: 'Biggest pick-up', deed: '{size} cards at once' },
    flip: { title: 'Luckiest flip', deed: '{card_A}, when {fitting} of 13 ranks would do' },
    comeback: { title: 'Best comeback', deed: 'Won from {size} cards behind' },
    burn: { title: 'Biggest bonfire', deed: '{size} cards burned at once' },
    streak: { title: 'Longest streak', deed: '{size} cards in one turn' },
    badLuck: { title: 'Worst luck', deed: '{size} failed flips in one game' },
  } satisfies Record<AwardKind, { title: string; deed: string }>,
}
