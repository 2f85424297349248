import { createGlobalState, useWindowSize } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, shallowRef } from 'vue'
import { type Layout, layoutFor } from './fitting'
import { useZoom } from './useZoom'

export type { Shape } from './fitting'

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
