import { useEventListener } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import * as z from 'zod/mini'
import type { Desktop } from '@protocol/desktop/calls'
import { keep, recall } from './browser-storage'

/** What a browser tells of its window. None of it is the zoom, which has to be worked out. */
export interface Readings {
  pixelRatio: number
  inner: { width: number; height: number }
  outer: { width: number; height: number }
  screen: { width: number; height: number }
  /** Not a phone or a television, whose screens are small in CSS pixels with no zoom at all. */
  isComputer: boolean
  /** Safari leaves its pixel ratio alone when it zooms. */
  isSafari: boolean
}

const STEPS = [1.1, 1.15, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 5]
/** No computer's screen is narrower than this, in CSS pixels, until it is zoomed. */
const NARROWEST_SCREEN = 1024
/** A screen with more real pixels across than this usually draws two to the CSS pixel. */
const WIDEST_PLAIN_SCREEN = 2560

const isNear = (one: number, other: number): boolean => Math.abs(one / other - 1) < 0.025

/** Chromium and Safari measure the window's frame unzoomed. A sidebar narrows the page too, but not both ways. */
function byFrame({ pixelRatio, inner, outer, isComputer, isSafari }: Readings): number | undefined {
  const step = STEPS.find((zoom) => isNear(outer.width / inner.width, zoom))
  if (!isComputer || !step || outer.height / inner.height < step * 0.975) return undefined
  const quarters = (pixelRatio / step) * 4
  return isSafari || (quarters > 3.9 && Math.abs(quarters - Math.round(quarters)) < 0.1) ? step : undefined
}

/** Firefox zooms even its measure of the screen. */
function byScreen({ pixelRatio, screen, isComputer }: Readings): number | undefined {
  if (!isComputer || screen.width >= NARROWEST_SCREEN || screen.width <= screen.height) return undefined
  return Math.max(1, pixelRatio / (screen.width * pixelRatio > WIDEST_PLAIN_SCREEN ? 2 : 1))
}

/** The zoom of a page that has only just opened. */
export const zoomAtFirst = (now: Readings): number => byFrame(now) ?? byScreen(now) ?? 1

/** Zooming changes the pixel ratio and leaves the window as many real pixels. Moving to another monitor does not. */
export function zoomAfter(before: Readings, zoom: number, now: Readings): number {
  const framed = byFrame(now)
  if (framed || (now.isSafari && now.isComputer)) return framed ?? 1
  const change = now.pixelRatio / before.pixelRatio
  return isNear(now.inner.width * change, before.inner.width) ? zoom * change : zoom
}

const KEY = 'tens-and-twos/zoom'

const keptSchema = z.object({ display: z.string(), zoom: z.number().check(z.positive()) })

const read = (): Readings => ({
  pixelRatio: devicePixelRatio,
  inner: { width: innerWidth, height: innerHeight },
  outer: { width: outerWidth, height: outerHeight },
  screen: { width: screen.width, height: screen.height },
  isComputer: /Windows NT|Macintosh|X11/.test(navigator.userAgent) && matchMedia('(hover: hover)').matches,
  isSafari: navigator.vendor.startsWith('Apple'),
})

const displayOf = ({ pixelRatio, screen }: Readings): string => `${screen.width} ${pixelRatio}`

/** A browser keeps its zoom for the next visit, when there will be no change to tell it by. */
function followBrowser(): () => number {
  let before = read()
  const kept = keptSchema.safeParse(recall('localStorage', KEY)).data
  let zoom = kept?.display === displayOf(before) ? kept.zoom : zoomAtFirst(before)
  return () => {
    const now = read()
    zoom = zoomAfter(before, zoom, now)
    if (now.pixelRatio !== before.pixelRatio) keep('localStorage', KEY, { display: displayOf(now), zoom })
    before = now
    return zoom
  }
}

/** How far the page is zoomed: 2 at 200%. The app knows, and in a browser it is worked out. */
export function useZoom(): Ref<number> {
  const measure = (window as { desktop?: Desktop }).desktop?.zoom ?? followBrowser()
  const zoom = shallowRef(measure())
  useEventListener('resize', () => (zoom.value = measure()))
  return zoom
}
