// The join screen's search as a program of its own, to be run inside a host of a `Lan`. It prints each report.
import { tableSearch } from '@main/desktop/table-search'

await tableSearch(
  (nearby) => console.log(JSON.stringify(nearby)),
  () => {},
)(true)
