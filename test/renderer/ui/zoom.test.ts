import { expect, test } from 'vitest'
import { layoutFor } from '@renderer/ui/useShape'
import { zoomAfter, zoomAtFirst } from '@renderer/ui/useZoom'

const size = (width, height, zoom = 1) => ({
  width: Math.round(width / zoom),
  height: Math.round(height / zoom),
})
const chrome = (zoom, density = 1) => ({
  pixelRatio: zoom * density,
  inner: size(1920, 950, zoom),
  outer: size(1920, 1080),
  screen: size(1920, 1080),
  isComputer: true,
  isSafari: false,
})
const firefox = (zoom, density) => ({
  ...chrome(zoom, density),
  outer: size(1920, 1080, zoom),
  screen: size(1920, 1080, zoom),
})
const safari = (zoom) => ({ ...chrome(zoom), pixelRatio: 2, isSafari: true })

test.each([
  ['Chromium at 150%', chrome(1.5), 1.5],
  ['Chromium at 200% on a dense screen', chrome(2, 2), 2],
  ['Firefox at 200%', firefox(2), 2],
  ['Safari at 200%', safari(2), 2],
  ['a dense screen', chrome(1, 2), 1],
  ['a sidebar', { ...chrome(1, 2), inner: size(1536, 950) }, 1],
  ['a narrow sidebar', { ...chrome(1, 2), inner: size(1745, 950) }, 1],
  ['a television', { ...firefox(2), isComputer: false }, 1],
])('on opening, %s', (_, readings, zoom) => expect(zoomAtFirst(readings)).toBe(zoom))

test('a change of zoom is followed, and a move to a denser monitor is not', () => {
  expect(zoomAfter(firefox(1), 1, firefox(1.2))).toBeCloseTo(1.2)
  expect([chrome, firefox, safari].map((browser) => zoomAfter(browser(2), 2, browser(1)))).toEqual([1, 1, 1])
  expect(zoomAfter(firefox(1), 1, firefox(1, 2))).toBe(1)
})

test.each([
  [1280, 800],
  [1366, 650],
  [1920, 1080],
  [3840, 2160],
])('at 200%% of %i×%i the rem is as many CSS pixels as before', (width, height) => {
  const plain = layoutFor(width, height, 1, 0)
  expect(plain.zoomed).toBeNull()
  expect(layoutFor(width / 2, height / 2, 2, 0).rem).toBe(plain.rem)
})

test('at 400% the drawing still fits across 320 pixels', () => {
  expect(layoutFor(320, 256, 4, 0).rem * 22.5).toBeLessThanOrEqual(320)
})
