import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { advance } from '@core/engine/match'
import { playerView } from '@core/engine/view'
import { ReviewCache } from '@core/library/reviews'
import { weigh } from '@core/review/coach'
import { isOfGame, momentOf, positionsOf, sightAt } from '@core/review/positions'
import { reasonFor } from '@core/review/reasons/reason'
import { Reviewer, reviewGame } from '@core/review/review'
import { presetRules } from '@core/rules/presets'
import { diskFolder } from '@main/storage/disk-folder'
import { faultyGame } from '../../support/faults'
import { randomGame, seededRandom, unwrap } from '../../support/games'
import { tempDir } from '../../support/hosts'
import { positionWhere } from '../../support/positions'

const steps = [...randomGame(presetRules('idiot'), 3, seededRandom(2))]
const match = steps.at(-1)
const ownSteps = match.record.moves.flatMap(({ seat }, step) => (seat === 1 ? step : []))
const verdict = (cost, noise) => ({ winChance: 0.4, best: { type: 'draw' }, cost, noise })

test('each decision is judged on just what its seat had seen by then', async () => {
  const [sights, progress] = [[], []]
  const judge = async (sight) => sights.push(sight) && verdict(0, 0)
  const { chances } = await reviewGame(match, 1, judge, (_, share) => progress.push(share))
  expect(sights).toEqual(ownSteps.map((step) => sightOf(steps[step], 1)))
  expect(progress).toEqual(ownSteps.map((_, done) => (done + 1) / ownSteps.length))
  expect(chances.at(-1)).toEqual({ step: match.game.step, chance: Number(match.game.places[0] === 1) })
})

test('only the costliest differences beyond their own noise are flagged', async () => {
  const verdicts = [[0.3, 0.11], [0.01, 0], [0.05, 0.01], [0.2, 0.01], ...Array(5).fill([0.1, 0.02])]
  const { slips } = await reviewGame(
    match,
    1,
    async () => verdict(...(verdicts.shift() ?? [0, 0])),
    () => {},
  )
  expect(slips.map((slip) => slip.cost)).toEqual([0.2, 0.1, 0.1, 0.1, 0.1])
  expect(slips[0].step).toBe(ownSteps[3])
})

test('picking up instead of playing the winning card is flagged, with that card as Master’s choice', async () => {
  const canWin = ({ own, seats, pile }) => {
    return (
      own.offer.play.length === 1 &&
      own.hand.length === 1 &&
      seats[0].faceDown === 0 &&
      pile.length > 3 &&
      seats[1].faceDown === 0 &&
      seats[1].hand < 4
    )
  }
  const before = positionWhere('tens-and-twos', 2, canWin)
  const thrownAway = unwrap(advance(before, { seat: 0, type: 'pickUp' }))
  const judge = async (sight, made, seed) =>
    seed === before.game.step ? weigh(sight, made, seededRandom(seed)) : verdict(0, 0)
  const { slips, chances } = await reviewGame(thrownAway, 0, judge, () => {})
  expect(slips).toMatchObject([
    { step: before.game.step, best: { type: 'play', cards: before.game.seats[0].hand } },
  ])
  expect(chances.at(-1).chance).toBe(1)
})

test('a rearrangement that is missed three times is one entry, with its reason', async () => {
  const game = faultyGame('review-no-reason')
  const best = { type: 'arrange', cards: ['5C', '5S', 'TH'] }
  const costs = { 5: 0.2, 8: 0.22, 11: 0.16 }
  const judge = async (_, __, step) => ({ ...verdict(costs[step] ?? 0, 0), best })
  const { slips } = await reviewGame(game, 0, judge, () => {})
  expect(slips.map(({ step }) => step)).toEqual([8])
  expect(reasonFor(sightAt(positionsOf(game)[8], game.history, 0), slips[0].made, best)).toEqual({
    kind: 'missedRearranging',
    card: '6C',
    otherCard: 'TH',
  })
})

test('a king is not called easier than two aces, for someone whose only card is a face-up ace', () => {
  const game = faultyGame('review-too-easy')
  const sight = sightAt(positionsOf(game)[60], game.history, 0)
  expect(sight.view.seats[1]).toMatchObject({ hand: 0, faceUp: ['AD'] })
  expect(reasonFor(sight, game.record.moves[60], { type: 'play', cards: ['AH', 'AS'] }).kind).toBe('general')
})

test('a review tells what it has so far', async () => {
  const told = []
  await reviewGame(
    match,
    1,
    async (_, __, step) => verdict(step === ownSteps[1] ? 0.3 : 0, 0),
    (soFar) => told.push(soFar),
  )
  expect(told.slice(0, 3).map(({ chances, slips }) => [chances.length, slips.length])).toEqual([
    [1, 0],
    [2, 1],
    [3, 1],
  ])
})

test('where play goes on for places, a review follows the share of the others beaten', async () => {
  const forPlaces = [...randomGame(presetRules('classic'), 3, seededRandom(2))].at(-1)
  const judge = async () => ({ ...verdict(0, 0), aheadOf: 0.7 })
  const { byPlace, chances } = await reviewGame(forPlaces, forPlaces.game.places[1], judge, () => {})
  expect([byPlace, chances[0].chance, chances.at(-1).chance]).toEqual([true, 0.7, 0.5])
})

const reviewOf = (seat) =>
  reviewGame(
    match,
    seat,
    async (_, made) => ({ ...verdict(0.1, 0), best: made }),
    () => {},
  )

test('a finished review is kept for its game and seat, until another release or damage', async () => {
  const dir = tempDir()
  const bySeat = { 1: await reviewOf(1), 2: await reviewOf(2) }
  for (const seat of [1, 2]) new ReviewCache(diskFolder(dir), '1').keep(match.record, seat, bySeat[seat])
  expect(new ReviewCache(diskFolder(dir), '1').of(match.record)).toEqual(bySeat)
  expect(new ReviewCache(diskFolder(dir), '1').of(steps[9].record)).toEqual({})
  expect(new ReviewCache(diskFolder(dir), '2').of(match.record)).toEqual({})
  for (const file of readdirSync(join(dir, 'reviews')))
    writeFileSync(join(dir, 'reviews', file), '{"release":"1"}')
  expect(new ReviewCache(diskFolder(dir), '1').of(match.record)).toEqual({})
})

test('a review is kept even with no disk', async () => {
  const dir = tempDir()
  writeFileSync(join(dir, 'reviews'), '')
  const [cache, review] = [new ReviewCache(diskFolder(dir), '1'), await reviewOf(1)]
  cache.keep(match.record, 1, review)
  expect(cache.of(match.record)).toEqual({ 1: review })
})

test('a kept review that speaks of other moves is not taken for this game’s', async () => {
  const [review, positions] = [await reviewOf(1), positionsOf(match)]
  expect(isOfGame(review, positions, 1)).toBe(true)
  expect(isOfGame(review, positions, 2)).toBe(false)
  expect(isOfGame(review, positions.slice(0, 2), 1)).toBe(false)
})

test('a review that was stopped carries on from where it was', async () => {
  const judge = vi.fn(async () => verdict(0.1, 0))
  const reviewer = new Reviewer(judge)
  const review = () => reviewer.review(match, 1, () => {})
  judge.mockResolvedValueOnce(verdict(0.5, 0)).mockRejectedValueOnce(new Error('stopped'))
  await expect(review()).rejects.toThrow('stopped')
  expect((await review()).slips[0]).toMatchObject({ step: ownSteps[0], cost: 0.5 })
  await review()
  expect(judge).toHaveBeenCalledTimes(ownSteps.length + 1)
})

test('a replay shows each position as it was, and secrets only when asked for all cards', () => {
  const positions = positionsOf(match)
  expect(positions).toEqual(steps.map(({ game }) => game))
  const moment = momentOf(positions[20], match.history, 1)
  expect(moment).toEqual({
    view: playerView(steps[20].game, 1),
    steps: sightOf(steps[20], 1).history.map((events, step) => ({ step, events })),
  })
  expect(momentOf(positions[20], match.history, null).secrets[2].hand).toEqual(steps[20].game.seats[2].hand)
})
