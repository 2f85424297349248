// What some of the oldest browsers lack, and may be used all the same.
import { readFileSync } from 'node:fs'

/** Without these a page looks or feels a little plainer, and works as well. */
export const HARMLESS_CSS = new Set([
  '-webkit-tap-highlight-color',
  '-webkit-text-size-adjust',
  '::-webkit-slider-runnable-track',
  '::-webkit-slider-thumb',
  'break-after: avoid',
  'cursor: default',
  'cursor: grab',
  'cursor: pointer',
  'cursor: zoom-in',
  'forced-color-adjust',
  'overscroll-behavior',
  'resize',
  'scroll-margin',
  'scrollbar-color',
  'text-underline-offset',
  'text-wrap',
  'user-select: all',
])

const builtIns = readFileSync(new URL('../../src/renderer/start/older/built-ins.ts', import.meta.url), 'utf8')

/** @param {string} name */
const plain = (name) => name.toLowerCase().replaceAll('-', '').replace('/', '.')

const FILLED = new Set(
  [
    ...[...builtIns.matchAll(/'core-js\/\w+\/(.+)'/g)].map(([, path = '']) => path),
    'AudioContext',
    'Blob.arrayBuffer',
    'Intl.ListFormat',
    'Intl.ListFormat.format',
  ].map(plain),
)

/**
 * Whether src/renderer/start/older supplies it.
 *
 * @param {string} name Such as `Array.toSorted`.
 */
export const isFilled = (name) => FILLED.has(plain(name))

/** Used only by the screens of the app and the web game. Without `dateStyle` and `timeStyle`, a date is all in digits. */
export const APP_ONLY = new Set([
  'HTMLSelectElement.showPicker',
  'Intl.DateTimeFormat.DateTimeFormat.options_dateStyle_parameter',
  'Intl.DateTimeFormat.DateTimeFormat.options_timeStyle_parameter',
])
