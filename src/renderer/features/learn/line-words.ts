import type { LessonLine } from '@core/lesson/line'
import { burnCountOf, type Options } from '@core/rules/options'
import { powersInWords, setNoun } from '@renderer/cards/words'
import { nouns, t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'

export const lineInWords = (line: LessonLine, rules: Options): string =>
  sentences([topicInWords(line, rules), Boolean(line.tellsOfQuickDraw) && t('learn.quickDraw')])

function topicInWords(line: LessonLine, rules: Options): string {
  if ('rank' in line)
    return sentences([powersInWords(rules, line.rank), line.topic === 'power' && t('learn.tryIt')])
  const { topic, move, demand } = line
  if (topic === 'stuck') return whenStuck(line, rules)
  if (topic === 'fourOfAKind' && move.type === 'play') {
    const burns = rules.fourOfAKind === 'burnFour' ? 'burnFour' : 'burnPile'
    return t(`learn.${burns}`, { cards: setNoun(move.cards), run: burnCountOf(rules) })
  }
  return t(`learn.line.${topic as Exclude<typeof topic, 'fourOfAKind'>}`, {
    ...(move.type === 'play' && { cards: setNoun(move.cards) }),
    ...(demand && { rank: nouns.rank(demand.rank) }),
    handSize: rules.handSize,
  })
}

function whenStuck({ move, demand }: LessonLine, rules: Options): string {
  const gamble = rules.chanceFlip ? 'chanceFlip' : 'chanceDraw'
  const taking = move.type === 'pickUp' && move.card ? 'penalty' : 'stuck'
  return sentences([
    demand?.or === 'higher' && t('learn.mustBeat', { rank: nouns.rank(demand.rank) }),
    t(`tip.${move.type === 'draw' ? gamble : taking}`),
  ])
}
