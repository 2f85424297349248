/** In em. Several columns have no headings and no count of wins, so each is narrower than a lone one. */
const LINE_HEIGHT = 1.9
const CAPTION_HEIGHT = 1.6
const HEADINGS_HEIGHT = 1.6
const LONE_WIDTH = 20
const COLUMN_WIDTH = 14.5
const MOST_COLUMNS = 6

export interface StandingsLayout {
  columns: number
  rows: number
  fontSize: number
}

/** The columns that give so many lines the largest type in a box, up to `largest`. All sizes are in pixels. */
export function layOutStandings(
  lines: number,
  width: number,
  height: number,
  largest: number,
): StandingsLayout {
  const layouts = Array.from({ length: MOST_COLUMNS }, (_, index) => {
    const columns = index + 1
    const rows = Math.ceil(lines / columns)
    const across = columns === 1 ? LONE_WIDTH : columns * COLUMN_WIDTH
    const down = CAPTION_HEIGHT + (columns === 1 ? HEADINGS_HEIGHT : 0) + rows * LINE_HEIGHT
    return { columns, rows, fontSize: Math.min(largest, width / across, height / down) }
  })
  return layouts.reduce((best, layout) => (layout.fontSize > best.fontSize ? layout : best))
}
