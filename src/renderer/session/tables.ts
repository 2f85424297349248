// How the tables of a round are told apart: by a number, a name and the colour that goes with the name.
import { must } from '@core/base/result'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'

/** Each is light enough for dark text. Past ten tables they come round again, and the number still differs. */
const COLOURS = {
  ruby: '#ff8080',
  sapphire: '#85b4ff',
  amber: '#ffc247',
  emerald: '#62d98b',
  amethyst: '#cba0ff',
  pearl: '#f6f1e7',
  coral: '#ffa9c4',
  turquoise: '#5fe0dc',
  copper: '#e09a62',
  silver: '#b9c2cc',
}
const NAMES = Object.keys(COLOURS) as (keyof typeof COLOURS)[]

const nameOf = (table: number): keyof typeof COLOURS => must(NAMES[(table - 1) % NAMES.length])

/** Tables count from 1. */
export const tableColour = (table: number): string => COLOURS[nameOf(table)]

/** Such as "Table 2 · Sapphire". */
export const tableTitle = (table: number): string =>
  labels([t('tables.numbered', table), t(`tables.names.${nameOf(table)}`)])
