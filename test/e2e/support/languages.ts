import { readdirSync } from 'node:fs'
import { LOCALES } from '@protocol/locales'
import { BETWEEN_VARIANTS, PLACEHOLDER } from '@renderer/locales/message'
import { expect } from './fixtures'

/** English drawn out by two fifths, and more for a short label. It exists only in a test's page. */
export const LONG = 'long'

const WORDS = /^words-en-.*\.js$/

/** Runs in the page, where it changes the English that the game has fetched, or puts it back. */
async function lengthen({ files, isLong }) {
  const drawnOut = (message) => {
    const letters = message.replace(/\{.*?\}/g, '').length
    const more = letters < 12 ? 0.6 : 0.4
    return message.replace(/\{.*?\}|\p{L}{2,}/gu, (word) =>
      word.startsWith('{') ? word : word + 'äneröstilu'.slice(0, Math.ceil(word.length * more)),
    )
  }
  const english = (window.english ??= new Map())
  function visit(branch) {
    if (!english.has(branch)) english.set(branch, { ...branch })
    for (const [name, entry] of Object.entries(english.get(branch))) {
      if (name === 'index') continue
      if (typeof entry !== 'string') visit(entry)
      // The game's name is the same everywhere.
      else branch[name] = isLong && !/^(Tens|Twos)/.test(entry) ? drawnOut(entry) : entry
    }
  }
  const { src } = document.querySelector('script[src*="assets/"]')
  for (const file of files) {
    const { first, further } = await import(new URL(file, src).href)
    visit(first ?? further)
  }
}

/** Changes language as Settings does, but under whatever is open. Scenes are reached in English, and then turned. */
export async function turnTo(page, language, build = 'out/renderer') {
  const files = readdirSync(`${build}/assets`).filter((file) => WORDS.test(file))
  const isEnglish = language === LONG || language === 'en'
  if (isEnglish) await page.evaluate(lengthen, { files, isLong: language === LONG })
  await page.evaluate(
    async (chosen) => {
      const { $pinia } = document.querySelector('#app').__vue_app__.config.globalProperties
      const preferences = $pinia._s.get('preferences')
      // From English to English is a change only if the choice differs.
      preferences.change({ language: preferences.chosen.language === chosen ? `${chosen}-` : chosen })
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
    },
    isEnglish ? 'en' : language,
  )
  await page.locator('html').evaluate((root) => root.lang === 'x-long' && (root.lang = 'en-GB'))
  await expect(page.locator('html')).toHaveAttribute('lang', LOCALES[isEnglish ? 'en' : language].tag)
  // Styles must not take it for English.
  if (language === LONG) await page.evaluate(() => (document.documentElement.lang = 'x-long'))
  if (language === LONG) await expect(page.locator('body')).toContainText(/\p{L}än/u)
}

/** All that is written or named for a screen reader. Runs in the page. */
export function wordsOnPage() {
  const named = ['aria-label', 'title', 'placeholder'].flatMap((name) =>
    Array.from(document.querySelectorAll(`[${name}]`), (element) => element.getAttribute(name)),
  )
  const written = [...document.body.querySelectorAll(':not(#no-start *, option[lang])')].flatMap(
    ({ childNodes }) => [...childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
  )
  return [document.title, ...named, ...written]
}

/** Finds raw keys, unfilled placeholders, and phrases that only the English catalogue has. */
export function leftoversIn(texts, own, english) {
  const ownText = Object.values(own).join('\n').toLowerCase()
  const phrases = Object.values(english)
    .flatMap((message) => message.replace(PLACEHOLDER, BETWEEN_VARIANTS).split(BETWEEN_VARIANTS))
    .map((phrase) => phrase.replace(/^\P{L}+|\P{L}+$/gu, ''))
    .filter((phrase) => phrase.length > 3 && !ownText.includes(phrase.toLowerCase()))
  const stands = (phrase, text) =>
    text
      .split(phrase)
      .some((after, index, parts) => index > 0 && !/^\p{L}/u.test(after) && !/\p{L}$/u.test(parts[index - 1]))
  const keys = Object.keys(english).filter((key) => key.includes('.'))
  return [...texts].filter(
    (text) =>
      /\{\w+.*\}|undefined|NaN|\[object/.test(text) ||
      keys.some((key) => text.includes(key)) ||
      phrases.some((phrase) => stands(phrase, text)),
  )
}

/** Words that leave their button or the window, that a box hides, or that break in two. What a player typed may be cut. Runs in the page. */
function cutOff() {
  const faults = new Set()
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode
    const isExempt = parent.closest(
      'bdi, [translate=no], svg, select, .visually-hidden, .motion-layer, [data-may-be-cut]',
    )
    if (
      !/\p{L}/u.test(data) ||
      isExempt ||
      !parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    )
      continue
    for (const { 0: word, index } of data.matchAll(/[\p{L}\u00AD]{2,}/gu)) {
      if (word.includes('\u00AD')) continue
      range.setStart(walker.currentNode, index)
      range.setEnd(walker.currentNode, index + word.length)
      if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1) faults.add(parent)
    }
    range.selectNodeContents(walker.currentNode)
    const words = range.getBoundingClientRect()
    const slack = parseFloat(getComputedStyle(parent).fontSize) / 2
    let isLoose = false
    for (let box = parent; box && words.width > 0; box = box.parentElement) {
      const { overflowX, position } = getComputedStyle(box)
      const { left, right, top, bottom } = box.getBoundingClientRect()
      const isButton = !isLoose && box.matches('.button, .choice, .tag')
      const isBeside = words.left < left - 1 || words.right > right + 1
      const isBeyond = words.top < top - slack || words.bottom > bottom + slack
      if ((overflowX !== 'visible' && isBeside) || (isButton && (isBeside || isBeyond))) {
        faults.add(parent)
        break
      }
      isLoose ||= position === 'absolute' || position === 'fixed'
    }
  }
  return [...faults]
}

export async function cutWords(page) {
  const cut = await page.evaluateHandle(cutOff)
  return cut.evaluate((elements) =>
    elements.map(({ className, textContent }) => `${className}: ${textContent.trim()}`),
  )
}

/** A sentence with a very long name in it is cut on purpose. Those are the ones that English cuts too. */
export async function excuseWhatIsCut(page) {
  const cut = await page.evaluateHandle(cutOff)
  await cut.evaluate((elements) => elements.forEach(({ dataset }) => (dataset.mayBeCut = '')))
}
