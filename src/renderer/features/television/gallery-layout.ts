/** In rem. */
const CAPTION = 5
const CAPTION_IN_A_CROWD = 3.2
const LARGEST = 24
/** In portraits. */
const PITCH = 1.15
export const HAT_HEIGHT = 0.36

/** A crowd has room for names, and none for the notes under them. */
export const isCrowd = (count: number): boolean => count > 18

export interface GalleryLayout {
  columns: number
  /** Of a portrait, in rem. */
  diameter: number
}

/** The rows and columns that make the portraits largest, in a space measured in rem. */
export function galleryLayout(count: number, width: number, height: number, hasHat: boolean): GalleryLayout {
  const caption = isCrowd(count) ? CAPTION_IN_A_CROWD : CAPTION
  const layouts = Array.from({ length: Math.max(count, 1) }, (_, index) => {
    const rows = index + 1
    const columns = Math.max(1, Math.ceil(count / rows))
    const byHeight = (height - rows * caption) / (rows + (hasHat ? HAT_HEIGHT : 0))
    return { columns, diameter: Math.max(0, Math.min(LARGEST, width / columns / PITCH, byHeight)) }
  })
  return layouts.reduce((best, layout) => (layout.diameter > best.diameter ? layout : best))
}
