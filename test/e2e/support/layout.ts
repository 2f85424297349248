/** Whatever scrolls the page, leaves the window, overlaps on the table or is too small to touch. Runs in the page. */
export function layoutFaults() {
  const faults = []
  const name = (element) => element.ariaLabel ?? `${element.className} ${element.textContent.slice(0, 20)}`
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ opacityProperty: true }) && element.offsetHeight > 0,
    )
  for (const element of [document.documentElement, document.body, document.querySelector('#app')]) {
    if (element.scrollWidth > innerWidth || element.scrollHeight > innerHeight)
      faults.push(`the page scrolls, to ${element.scrollWidth}×${element.scrollHeight}`)
  }
  for (const control of shown('button:enabled, input, select')) {
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44) faults.push(`too small: ${name(control)}`)
    const { left, right } = control.getBoundingClientRect()
    if (left < -0.5 || right > innerWidth + 0.5) faults.push(`off the side: ${name(control)}`)
  }
  for (const control of shown('input, select, textarea')) {
    if (parseFloat(getComputedStyle(control).fontSize) < 16)
      faults.push(`an iPhone zooms in on: ${name(control)}`)
  }
  const parts = shown(
    '.game-table :is(.seat, .chip, .spot, .whose, .advice, .order, .timer, .tip, .move-log, .own-table, .actions > *, .own-hand:not(.empty), .corner > *, .in-hand, .out, .table-bar button)',
  )
  for (const [index, part] of parts.entries()) {
    const a = part.getBoundingClientRect()
    if (a.top < -0.5 || a.left < -0.5 || a.bottom > innerHeight + 0.5 || a.right > innerWidth + 0.5)
      faults.push(`outside: ${name(part)}`)
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect()
      const shared = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      )
      if (shared > 1) faults.push(`overlap: ${name(part)} and ${name(other)}`)
    }
  }
  for (const log of shown('.game-table [role=log]')) {
    if (log.offsetHeight < 30) faults.push('the log has no room')
  }
  if (document.querySelector('.game-table') && shown('[role=log]').length === 0)
    faults.push('the log is hidden')
  return faults
}
