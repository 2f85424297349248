import { createGlobalState, useWindowSize } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, shallowRef } from 'vue'
import { useZoom } from './useZoom'

/** A desktop or television, a phone held upright, or a phone on its side. */
export type Shape = 'wide' | 'tall' | 'flat'

/** Each shape is drawn for this many rem. The rem then grows until the drawing fills the window. */
const CANVAS: Record<Shape, [width: number, height: number]> = {
  wide: [80, 50],
  tall: [22.5, 40],
  flat: [52.75, 24.375],
}
const LEAST_WIDE_REM = 12
const LARGEST_TALL_REM = 22
/** Anything less is rounding. */
const LEAST_ZOOM = 1.05
const SCROLLBAR_PX = 16

export interface Layout {
  shape: Shape
  rem: number
  /** When zoomed: the shape that the window has at 100%, and how tall the page is, in pixels, if it is to hold this one. */
  zoomed: { from: Shape; height: number } | null
}

/** `reserved` is height, in rem, that a screen needs below the table. */
function unzoomedLayout(width: number, height: number, reserved: number): Layout {
  const remFor = (shape: Shape, extra = 0): number =>
    Math.min(width / CANVAS[shape][0], height / (CANVAS[shape][1] + extra))
  const narrow = remFor('flat') > remFor('tall') ? 'flat' : 'tall'
  const shape = remFor('wide') >= LEAST_WIDE_REM && width > height ? 'wide' : narrow
  const rem = Math.min(remFor(shape, reserved), shape === 'tall' ? LARGEST_TALL_REM : Infinity)
  return { shape, rem, zoomed: null }
}

/** Zoom leaves the rem as it was at 100%, so that it shows. The drawing takes a shape that fits across, and scrolls down. */
export function layoutFor(width: number, height: number, zoom: number, reserved: number): Layout {
  if (zoom < LEAST_ZOOM) return unzoomedLayout(width, height, reserved)
  const plain = unzoomedLayout(width * zoom, height * zoom, reserved)
  const remAcross = (shape: Shape): number => (width - SCROLLBAR_PX) / CANVAS[shape][0]
  const roomier: Shape[] = plain.shape === 'wide' ? ['wide', 'flat'] : [plain.shape]
  const shape = roomier.find((other) => remAcross(other) >= plain.rem) ?? 'tall'
  const rem = Math.min(plain.rem, remAcross(shape))
  return { shape, rem, zoomed: { from: plain.shape, height: rem * (CANVAS[shape][1] + reserved) } }
}

type LayoutRefs = { [Name in keyof Layout]: ComputedRef<Layout[Name]> } & { reserved: Ref<number> }

export const useShape = createGlobalState((): LayoutRefs => {
  const { width, height } = useWindowSize({ includeScrollbar: false })
  const zoom = useZoom()
  /** Height, in rem, that a screen needs below the table. */
  const reserved = shallowRef(0)
  const fit = computed(() => layoutFor(width.value, height.value, zoom.value, reserved.value))
  return {
    shape: computed(() => fit.value.shape),
    rem: computed(() => fit.value.rem),
    zoomed: computed(() => fit.value.zoomed),
    reserved,
  }
})
