import { FACE_RANKS, type Rank, RANKS } from '@core/rules/cards'
import { conflictIn } from '@core/rules/conflicts'
import { differences, optionOf, type Options, tidyOptions } from '@core/rules/options'
import { presetRules, type Rules } from '@core/rules/presets'
import { isPlain, type PlainOption } from './option-words'

type Power = Options['powers'][Rank]

/** What an answer settles: the powers of some ranks, or one option. */
export type Answer = Partial<Pick<Options, 'layout' | 'freePickUp' | 'ending' | 'powers'>>

export type Question = ({ ranks: Rank[] } | { option: 'layout' | 'freePickUp' | 'ending' }) & {
  answers: Answer[]
}

const aboutRank = (rank: Rank, powers: Power[]): Question => ({
  ranks: [rank],
  answers: [undefined, ...powers].map((power) => ({ powers: { [rank]: power } })),
})

/** What is asked after the game's name. The 2 and the 10 share a question, since groups settle them as a pair. */
export const QUESTIONS: Question[] = [
  {
    ranks: ['2', 'T'],
    answers: [
      { powers: { 2: 'reset', T: 'burn' } },
      { powers: { 2: 'resetAgain', T: 'burn' } },
      { powers: { 2: 'burn', T: 'resetAgain' } },
      { powers: { 2: 'reset', T: 'mirror' } },
    ],
  },
  aboutRank('7', ['lower', 'mirror', 'reverse']),
  aboutRank('8', ['skip', 'mirror', 'reverse']),
  aboutRank('3', ['mirror', 'burn', 'give']),
  {
    option: 'layout',
    answers: [{ layout: 'swap' }, { layout: 'dealt' }, { layout: 'choose' }, { layout: 'stack' }],
  },
  { option: 'freePickUp', answers: [{ freePickUp: true }, { freePickUp: false }] },
  { option: 'ending', answers: [{ ending: 'lastLeft' }, { ending: 'firstOut' }] },
]

const ASKED_RANKS = QUESTIONS.flatMap((question) => ('ranks' in question ? question.ranks : []))

/** The game with nothing but what every group has. */
export const PLAIN_GAME: Rules = { ...presetRules('classic'), faceUpPenalty: false }

export const withAnswer = (rules: Rules, answer: Answer): Rules =>
  tidyOptions({ ...rules, ...answer, powers: { ...rules.powers, ...answer.powers } })

export const isAnswerOf = (rules: Rules, answer: Answer): boolean =>
  differences(rules, withAnswer(rules, answer)).length === 0

export const answersFor = (rules: Rules, { answers }: Question): Answer[] =>
  answers.filter((answer) => !conflictIn(withAnswer(rules, answer)))

/** The plain game under a name, with that name's answers and the size of its deal, which the questions show. */
export function startingFrom(usual: Rules): Rules {
  const { preset, name, handSize, tableCards } = usual
  return QUESTIONS.flatMap(({ answers }) => answers)
    .filter((answer) => isAnswerOf(usual, answer))
    .reduce(withAnswer, { ...PLAIN_GAME, preset, name, handSize, tableCards })
}

/** Something else that is usual under a name: an option, or what is special about one rank. */
export type Extra = PlainOption | Rank

export const isRank = (extra: Extra): extra is Rank => RANKS.some((rank) => rank === extra)

/** All that the questions leave out of a name's rules. None of it is played unless it is chosen. */
export function extrasOf(usual: Rules): Extra[] {
  const isSpecial = (rank: Rank): unknown =>
    usual.notOn?.[rank] ?? (!ASKED_RANKS.includes(rank) && usual.powers[rank])
  return [...FACE_RANKS.filter(isSpecial), ...differences(usual, startingFrom(usual)).filter(isPlain)]
}

export function withExtra(rules: Rules, usual: Rules, extra: Extra): Rules {
  if (!isRank(extra)) return tidyOptions({ ...rules, [extra]: optionOf(usual, extra) })
  const powers = ASKED_RANKS.includes(extra)
    ? rules.powers
    : { ...rules.powers, [extra]: usual.powers[extra] }
  return tidyOptions({ ...rules, powers, notOn: { ...rules.notOn, [extra]: usual.notOn?.[extra] } })
}
