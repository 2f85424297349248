import { pageOf } from '@core/party/shared/regulars'
import type { RegularsBook } from '@main/host/regulars'
import type { Handlers } from './ipc'

type BookCall = 'readBook' | 'changeBook' | 'undoBookChange' | 'exportBook' | 'importBook' | 'bookAsCsv'

/** The window's calls about the book of regulars. */
export function bookCalls(book: RegularsBook): Pick<Handlers, BookCall> {
  return {
    readBook: (playing) => book.read(playing ?? undefined),
    changeBook: (change) => book.run('change', change),
    undoBookChange: (id) => book.run('undo', id),
    exportBook: () => book.run('exported'),
    importBook: (bytes) => book.run('import', bytes),
    async bookAsCsv(year, playing) {
      const [{ csvOf }, read] = await Promise.all([
        import('@main/storage/regulars-csv'),
        book.read(playing ?? undefined),
      ])
      return read && csvOf(pageOf(read, year).regulars)
    },
  }
}
