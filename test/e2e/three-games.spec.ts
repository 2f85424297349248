import { replay } from '@core/engine/match'
import { presetRules } from '@core/rules/presets'
import { localName } from '@main/lan/guards'
import { expect, test } from './support/fixtures'
import { button, byPointer, playToEnd, results, standings } from './support/player'
import { savedTable, stageTable, TABLE_ID } from './support/stage'
import { unwrap } from '../support/games'
import { startServe } from '../support/serve'

test('three games with three phones, a bot, a television, a latecomer and a crash give the right standings', async ({
  newDataDir,
  openBrowser,
  undo,
  faults,
}) => {
  test.setTimeout(480_000)
  const dataDir = newDataDir()
  stageTable(dataDir, 'serve', {
    names: ['Ann', 'Bob', 'Otter'],
    people: [1],
    rules: { ...presetRules('tens-and-twos'), tableCards: 2, quickDraw: false },
    settings: { goal: { games: 3 } },
  })
  let serve = await startServe({ dataDir })
  undo(() => serve.stop())
  const url = `http://${localName(TABLE_ID)}:${serve.port}`
  const phones = [
    await openBrowser(url, { seat: 0, hasTouch: true }),
    await openBrowser(url, { seat: 1, hasTouch: true }),
  ]
  const television = await openBrowser(url, { viewport: { width: 1920, height: 1080 } })
  await button(television, 'Watch').click()
  const games = []
  async function finish(playing) {
    await Promise.all(playing.map((phone) => playToEnd(phone, byPointer('tap'))))
    const { game, record } = unwrap(replay(savedTable(dataDir, 'serve').record))
    games.push(game.places.map((seat) => record.players[seat]))
  }
  async function rematch() {
    await button(phones[0], 'Rematch').tap()
    for (const screen of [...phones, television]) await expect(results(screen)).toBeHidden()
  }

  // The third phone comes during the first game.
  await button(phones[0], 'Start game').tap()
  const late = await openBrowser(url, { hasTouch: true })
  await late.getByRole('textbox', { name: 'Your name' }).fill('Cat')
  await button(late, 'Join').tap()
  await finish(phones)
  phones.push(late)
  await rematch()
  const fool = television.getByRole('group', { name: games[0].at(-1), exact: true })
  await expect(fool.getByRole('img', { name: /Idiot/ })).toBeVisible()

  await serve.kill()
  await expect(television.getByRole('alert')).toBeVisible()
  serve = await startServe({ dataDir, args: [] })
  for (const screen of [...phones, television]) await expect(screen.locator('.stale')).toHaveCount(0)
  faults.splice(
    0,
    faults.length,
    ...faults.filter((fault) => !/WebSocket|ERR_CONNECTION|Failed to load/.test(fault)),
  )
  await finish(phones)
  await rematch()
  await finish(phones)

  const points = (name) =>
    games.reduce(
      (sum, order) => sum + (order.includes(name) ? 12 - (12 * order.indexOf(name)) / (order.length - 1) : 6),
      0,
    )
  for (const screen of [...phones, television]) await button(screen, 'Skip').click()
  await expect(television.getByRole('heading', { name: /wins the evening$/ })).toBeVisible()
  for (const screen of [...phones, television]) {
    const rows = await standings(screen)
      .locator('tbody tr')
      .evaluateAll((all) =>
        all.map((row) => [row.querySelector('bdi').textContent, parseInt(row.lastElementChild.textContent)]),
      )
    expect(Object.fromEntries(rows)).toEqual(
      Object.fromEntries(['Ann', 'Bob', 'Cat', 'Otter'].map((name) => [name, points(name)])),
    )
    expect(rows.map(([, score]) => score)).toEqual(rows.map(([, score]) => score).sort((a, b) => b - a))
  }
})
