import type { Move } from '@core/engine/shared/moves'
import { cardNoun, setNoun } from '@renderer/cards/words'
import { type Catalogue, t } from '@renderer/locales/i18n'
import { nounList } from '@renderer/locales/prose'

/** What is said of a move: that it was made, that it was better, or that a hint advises it. */
type Remark = keyof Catalogue['move']

/** `level` is whose advice it is. */
export function moveInWords(remark: Remark, move: Move, names: string[], level = ''): string {
  const say = (kind: keyof Catalogue['move'][Remark], values = {}): string =>
    t(`move.${remark}.${kind}`, { ...values, level })
  switch (move.type) {
    case 'arrange':
      return say('arrange', { cards: nounList(move.cards.map(cardNoun)) })
    case 'play':
    case 'throwIn':
      return say(move.type, { cards: setNoun(move.cards) })
    case 'pickUp':
      return move.card ? say('pickUpWith', { card: cardNoun(move.card) }) : say('pickUp')
    case 'pick':
      return say('pick', { name: names[move.player] })
    case 'flip':
    case 'draw':
      return say(move.type)
  }
}
