import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PUZZLES } from '@core/puzzles/collection'
import { first } from '@renderer/locales/en/first'
import { further } from '@renderer/locales/en/further'
import { messagesIn } from '@renderer/locales/message'

const ASSETS = 'out/renderer/assets'
const read = (path) => readFileSync(path, 'utf8')
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part)
const keysOf = (catalogue) => messagesIn(catalogue).map(([key]) => key)
const scriptOf = (name) => readdirSync(ASSETS).find((file) => RegExp(`^${name}-.{8}\\.js$`).test(file))

/** The built scripts of the page, and of each component that does without the further words. */
function firstScripts() {
  const wordless = readdirSync('src/renderer', { recursive: true })
    .filter((file) => /\.(ts|vue)$/.test(file))
    .flatMap((file) => found(read(`src/renderer/${file}`), /(\w+)\.vue'\),\s*\{\s*furtherWords: false/g))
  const page = found(read('out/renderer/index.html'), /modulepreload.*assets\/(.*?\.js)/g)
  return [...page, ...wordless.map(scriptOf)]
}

/** These scripts, and all that they import. */
function codeOf(scripts) {
  const files = new Set(scripts)
  for (const file of files)
    for (const imported of found(read(`${ASSETS}/${file}`), /from"\.\/(.*?)"/g)) files.add(imported)
  return [...files].map((file) => read(`${ASSETS}/${file}`)).join()
}

/** A key is named outright, or by a template that could make it. */
function furtherKeysIn(scripts) {
  const later = keysOf(further)
  return found(codeOf(scripts), /[`"]([a-z]\w*\.(?:[\w.-]|\$\{[^{}]*\})+)[`"]/g).filter((named) => {
    const pattern = RegExp(
      `^${named.replace(/\$\{.*?\}|\./g, (part) => (part === '.' ? '\\.' : '[\\w.-]+'))}$`,
    )
    return later.some((key) => pattern.test(key))
  })
}

test('what a phone loads first uses none of the further words', () => {
  expect(firstScripts()).toContain(scriptOf('MoveEffect'))
  // Outside an onDemand screen only the app has files to find fault with, and it has every word from its launch.
  const used = furtherKeysIn(firstScripts()).filter((key) => !key.startsWith('cause.$'))
  expect(used, 'Move these to locales/en/first.ts').toEqual([])
})

test.each([
  ['the engine', 'movesWithoutProgress', 'PracticeTable'],
  ['the lesson', 'flipAgain', 'LessonScreen'],
  ['a card’s tooltip', 'held.plain', 'CardTooltip'],
  ['the reasons', 'wildInPile', 'past-game'],
  ['taking back', 'takeBack.ask', 'TakeBack'],
  ['the puzzles', PUZZLES[0].id, 'PuzzlesScreen'],
  ['the daily deal’s results', 'gaveUp', 'DailyDialog'],
  ['the ladder', 'company:', 'LadderDialog'],
])('what a phone loads first leaves out %s', (_, mark, script) => {
  expect([firstScripts(), [scriptOf(script)]].map((scripts) => codeOf(scripts).includes(mark))).toEqual([
    false,
    true,
  ])
})

test('the search finds further words where they are used', () => {
  expect(furtherKeysIn([scriptOf('SettingsDialog')])).toEqual(
    expect.arrayContaining(['settings.volume', expect.stringMatching(/^settings\.themes\.\$/)]),
  )
})

test('no key is among both the first words and the further ones', () => {
  const early = new Set(keysOf(first))
  expect(keysOf(further).filter((key) => early.has(key))).toEqual([])
})
