/** In a tile's own em. */
const WIDTH = 14.5
const HEAD = 4.2
const SEAT = 2.25
/** In rem. */
const LARGEST_EM = 2.3

/** The columns that make a round's tiles largest, and their size of type, in a space measured in rem. */
export function tileLayout(
  tables: number,
  seats: number,
  width: number,
  height: number,
): { columns: number; em: number; height: number } {
  const tall = HEAD + seats * SEAT
  const layouts = Array.from({ length: Math.max(tables, 1) }, (_, index) => {
    const rows = index + 1
    const columns = Math.max(1, Math.ceil(tables / rows))
    const em = Math.min(LARGEST_EM, width / columns / WIDTH, height / rows / tall)
    return { columns, em, height: Math.min(height / rows, 1.25 * tall * em) }
  })
  return layouts.reduce((best, layout) => (layout.em > best.em ? layout : best))
}
