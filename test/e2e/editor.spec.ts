import { readFileSync, writeFileSync } from 'node:fs'
import { presetRules } from '@core/rules/presets'
import { startServe } from '../support/serve'
import { expect, saveDownloadsAs, test } from './support/fixtures'
import { unfold } from './support/house-scenes'
import { button, group, select } from './support/player'
import { savedTable } from './support/stage'

test('the editor explains what cannot be, and guests see what has changed', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'], people: [1], rules: presetRules('party') })
  const [owner, guest] = [
    await openBrowser(serve.lanUrl, { seat: 0 }),
    await openBrowser(serve.lanUrl, { seat: 1 }),
  ]
  await button(owner, 'House rules').click()
  const editor = owner.getByRole('dialog')
  await editor.getByRole('tab', { name: 'Queens' }).click()
  await expect(select(owner, 'Four of a kind')).toBeHidden()
  await unfold(owner, 'Less common options')
  await select(owner, 'Four of a kind').selectOption('does nothing')
  await expect(group(owner, 'Summary')).toContainText('Cutting in means finishing four of a kind')
  await expect(button(owner, 'Use these rules')).toBeDisabled()

  await editor.getByRole('switch', { name: 'Cutting in' }).click()
  for (const name of ['Skips', 'Burns']) await button(owner, name).click()
  await expect(editor.getByRole('tabpanel').getByRole('button', { pressed: true })).toHaveText(['Burns'])
  for (const name of ['Play lower', 'Reverses']) await button(owner, name).click()
  await expect(editor.getByRole('tabpanel').getByRole('button', { pressed: true })).toHaveText([
    'Play lower',
    'Reverses',
  ])
  await button(owner, 'Play lower').click()
  await expect(group(owner, 'Summary')).toContainText('queens reverse')
  await button(owner, 'Use these rules').click()
  await expect(guest.getByText('queens reverse')).toBeVisible()
  await button(guest, 'Read the rules').click()
  for (const change of [
    'Queens: reverses (usually no power)',
    'Four of a kind: does nothing (usually burns the pile)',
    'Cutting in: off (usually on)',
  ]) {
    await expect(guest.getByText(change)).toBeVisible()
  }
})

test('named rules are saved, exported, imported from Notepad, and taken by serve', async ({
  launchApp,
  newDataDir,
  undo,
}) => {
  const file = test.info().outputPath('kitchen.json')
  const first = await launchApp()
  await saveDownloadsAs(first.app, file)
  for (const name of ['Change rules and opponents', 'House rules']) await button(first.page, name).click()
  await select(first.page, 'Cards in hand').selectOption('5')
  await first.app.evaluate(({ Menu }) => void Menu.getApplicationMenu().getMenuItemById('rules').click())
  await expect(first.page.getByRole('dialog', { includeHidden: true })).toHaveCount(2)
  await first.page.keyboard.press('Escape')
  await first.page.getByRole('textbox', { name: 'A name for these rules' }).fill('Kitchen')
  for (const name of ['Save', 'Export']) await button(first.page, name).click()
  const rules = { ...presetRules('tens-and-twos'), handSize: 5 }
  await expect(() =>
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
      format: 'tens-and-twos/rules',
      version: 3,
      name: 'Kitchen',
      rules,
    }),
  ).toPass()
  await first.app.close()

  const { page } = await launchApp(first.dataDir)
  for (const name of ['Change rules and opponents', 'House rules', 'Kitchen'])
    await button(page, name).click()
  await expect(group(page, 'Summary')).toContainText('5 cards in hand')

  async function importFile(text) {
    writeFileSync(file, `\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()])
    await chooser.setFiles(file)
  }
  const text = readFileSync(file, 'utf8')
  await importFile(text.replace('"handSize": 5', '"handSize": 9'))
  await expect(page.getByRole('alert')).toContainText(
    'kitchen.json cannot be opened: rules.handSize: must be at most 7, not 9',
  )
  await importFile(text.replace('"handSize": 5', '"handSize": 4').replace('"T"', '"10"'))
  await button(page, 'Replace').click()
  await expect(group(page, 'Summary')).toContainText('4 cards in hand')

  const serve = await startServe({ dataDir: newDataDir(), args: ['--port', '0', '--rules', file] })
  undo(() => serve.stop())
  expect(savedTable(serve.dataDir, 'serve').rules).toEqual({ ...rules, handSize: 4, name: 'Kitchen' })
})

test('edits are lost to nothing but a yes', async ({ serveStaged, openBrowser }) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'] })
  const page = await openBrowser(serve.lanUrl, { seat: 0, viewport: { width: 1280, height: 800 } })
  const open = () => button(page, 'House rules').click()
  const editor = page.getByRole('dialog', { name: 'House rules' })
  const hand = select(page, 'Cards in hand')
  const shithead = editor.getByRole('radio', { name: 'Shithead' })
  await open()
  await hand.selectOption('5')

  for (const leave of [
    () => page.mouse.click(5, 400),
    () => page.keyboard.press('Escape'),
    () => page.reload(),
  ]) {
    await leave()
    await expect(editor).toBeHidden()
    await open()
    await expect(hand).toHaveValue('5')
    await expect(editor).toContainText('They are not in use yet')
  }
  await shithead.click()
  await button(page, 'Keep editing').click()
  await expect(hand).toHaveValue('5')
  await shithead.click()
  await button(page, 'Discard').click()
  await expect(hand).toHaveValue('3')

  // A preset as it comes is no edit.
  await editor.getByRole('radio', { name: 'Idiot' }).click()
  await expect(hand).toHaveValue('7')
  await button(page, 'Close').click()
  await open()
  await button(page, 'Discard edits').click()
  await expect(hand).toHaveValue('3')
})

test('on a phone an import is kept, and what is wrong with one is in sight', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'] })
  const page = await openBrowser(serve.lanUrl, { seat: 0, hasTouch: true })
  const readers = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType('resource').filter(({ name }) => name.includes('/written-bytes-'))
          .length,
    )
  async function importRules(rules) {
    const text = `{"format": "tens-and-twos/rules", "version": 1, "name": "Ann\x92s", "rules": {${rules}}}`
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').tap()])
    await chooser.setFiles({
      name: 'ann.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text, 'latin1'),
    })
  }
  async function expectFault(words) {
    await expect(page.getByRole('alert')).toContainText(words)
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 0.99 })
  }
  await button(page, 'House rules').tap()
  await button(page, 'Save').tap()
  await expectFault('Give these rules a name first.')
  expect(await readers()).toBe(0)

  await importRules('\x93preset\x94: "party"')
  await expectFault('ann.json cannot be opened: not valid JSON at line 1, column 76: curly quotes')
  expect(await readers()).toBe(1)
  await importRules('"preset": "party", "deck": 2')
  await expectFault(
    'ann.json cannot be opened: rules.deck: does not belong here; did you mean "rules.decks"?',
  )
  await importRules('"preset": "party", "handSize": 4, "handSize": 5')
  await expectFault('ann.json cannot be opened: rules.handSize: is given more than once')
  await importRules('"preset": "party", /* for ten */ "Hand size": 4,')
  await button(page, 'Ann’s').waitFor()
  await importRules('"preset": "party", "handSize": 6')
  await button(page, 'Cancel').tap()
  await expectFault('The imported rules are not saved.')

  await page.reload()
  for (const name of ['House rules', 'Ann’s', 'Discard']) await button(page, name).tap()
  await expect(select(page, 'Cards in hand')).toHaveValue('4')
})

test('arrows choose a rule set, and one that is refused does not stay chosen', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'] })
  const page = await openBrowser(serve.lanUrl, { seat: 0, viewport: { width: 1280, height: 800 } })
  const radios = (name) => group(page, name).getByRole('radio')
  await radios('Rule set').first().click()
  await expect(radios('Rule set').first()).toBeChecked()
  await page.keyboard.press('ArrowRight')
  await expect(radios('Rule set').nth(1)).toBeChecked()
  await expect(radios('Rule set').nth(1)).toBeFocused()

  await button(page, 'House rules').click()
  await select(page, 'Cards in hand').selectOption('6')
  await radios('Start from').nth(1).press('ArrowLeft')
  await button(page, 'Keep editing').click()
  await expect(radios('Start from').nth(1)).toBeChecked()
  await expect(radios('Start from').first()).not.toBeChecked()
})
