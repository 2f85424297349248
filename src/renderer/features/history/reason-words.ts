import type { Move } from '@core/engine/shared/moves'
import type { Reason } from '@core/review/shared/reason'
import { cardNoun, setNoun } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import type { Noun } from '@renderer/locales/noun'
import { percent } from '@renderer/locales/prose'

const laidBy = (move: Move): Noun | null =>
  move.type === 'play' || move.type === 'throwIn' ? setNoun(move.cards) : null

export function reasonInWords(
  reason: Reason,
  { made, best }: { made: Move; best: Move },
  names: string[],
): string {
  const { kind, card, otherCard, seat, count, chance } = reason
  return t(`reason.${kind}`, {
    spent: laidBy(made),
    better: laidBy(best),
    card: card && cardNoun(card),
    otherCard: otherCard && cardNoun(otherCard),
    name: seat === undefined ? null : names[seat],
    n: count,
    run: count,
    chance: chance === undefined ? null : percent(chance),
  })
}
