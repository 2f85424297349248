import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { preferencesSchema, THEMES } from '@core/library/shared/preferences'
import { BACKS } from '@renderer/cards/art/theme-backs'

const css = readFileSync('src/renderer/ui/styles/theme.css', 'utf8')

function declaredBy(selector) {
  const start = css.indexOf(`${selector} {`)
  const block = css.slice(start, css.indexOf('}', start))
  return Object.fromEntries(
    [...block.matchAll(/--([\w-]+):\s*([^;]+);/g)].map(([, name, value]) => [name, value]),
  )
}
const ownOf = (theme) => declaredBy(`[data-theme='${theme}']`)

function channels(colour) {
  if (colour.startsWith('#')) return [...colour.match(/\w\w/g).map((pair) => parseInt(pair, 16)), 100]
  return colour.match(/[\d.]+/g).map(Number)
}

/** What is seen through layers of paint, the top one first. */
const flattened = (layers) =>
  layers
    .map(channels)
    .reduceRight((under, over) => under.map((value, at) => value + ((over[at] - value) * over[3]) / 100))

function luminance(colour) {
  const [red, green, blue] = colour.map((value) => {
    const share = value / 255
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4
  })
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function contrast(front, ground) {
  const pair = [luminance(flattened([front, ...ground])), luminance(flattened(ground))]
  return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05)
}

const OPEN = [
  'felt-light',
  'felt',
  'felt-dark',
  'night',
  'rail',
  'room',
  'room-light',
  'room-mark room-light',
]
const PANELS = ['felt-dark', 'night', ...OPEN.flatMap((ground) => [`glass ${ground}`, `veil ${ground}`])]

/** What is drawn, on which grounds, and the least contrast that WCAG asks of it. */
const PAIRS = [
  ['ivory', [...OPEN, ...PANELS, 'back-shade', ...OPEN.map((ground) => `wash ${ground}`)], 4.5],
  ['mist', [...OPEN, ...PANELS], 4.5],
  ['brass', [...OPEN, ...PANELS], 4.5],
  ['ember', PANELS, 4.5],
  ['ink', ['ivory', 'note', 'mist', 'brass', 'brass-light', 'ember'], 4.5],
  ['edge', ['felt-dark', 'night'], 3],
]

test('contrast is worked out as WCAG does it', () => {
  expect(contrast('#000000', ['#ffffff'])).toBeCloseTo(21)
  expect(contrast('#767676', ['#ffffff'])).toBeCloseTo(4.54)
  expect(contrast('#000000', ['rgb(255 255 255 / 50%)', '#000000'])).toBeCloseTo(5.28)
})

describe.each(THEMES)('the %s theme', (theme) => {
  const palette = { ...declaredBy(':root'), ...ownOf(theme) }

  test('sets all that the first theme sets', () => {
    expect(Object.keys(ownOf(theme))).toEqual(Object.keys(ownOf(THEMES[0])))
  })

  test('keeps text readable on every ground', () => {
    const faint = PAIRS.flatMap(([front, grounds, least]) =>
      grounds.flatMap((ground) => {
        const ratio = contrast(
          palette[front],
          ground.split(' ').map((name) => palette[name]),
        )
        return ratio >= least ? [] : `${front} on ${ground}: ${ratio.toFixed(2)}`
      }),
    )
    expect(faint).toEqual([])
  })
})

test('no two themes share a felt, a room or a drawing on the back', () => {
  for (const of of [
    (theme) => ownOf(theme).felt,
    (theme) => ownOf(theme)['room-pattern'],
    (theme) => JSON.stringify(BACKS[theme]),
  ])
    expect(new Set(THEMES.map(of)).size).toBe(THEMES.length)
})

test('an unknown theme or an impossible volume falls back alone', () => {
  expect(preferencesSchema.parse({ theme: 'neon', volume: 400, name: 'Fox' })).toMatchObject({
    theme: 'club',
    volume: 100,
    name: 'Fox',
  })
})
