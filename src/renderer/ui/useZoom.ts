import { useEventListener } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import * as z from 'zod/mini'
import type { Desktop } from '@protocol/desktop/calls'
import { keep, recall } from './browser-storage'
import { type Readings, zoomAfter, zoomAtFirst } from './zoom'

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
