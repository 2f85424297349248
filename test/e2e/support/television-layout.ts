/** Whatever on a television scrolls, is cut off, or lies under the QR code. Runs in the page. */
export function televisionFaults() {
  const faults = []
  const name = (element) => `${element.className} ${element.textContent.slice(0, 20)}`
  const all = (selector) => [...document.querySelectorAll(`.television ${selector}`)]
  for (const element of all('*')) {
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowY)
    if (scrolls && element.scrollHeight > element.clientHeight + 1) faults.push(`scrolls: ${name(element)}`)
  }
  const code = document.querySelector('.qr-code').getBoundingClientRect()
  for (const part of all(':is(.portrait, .tile, .tile li, tr, .billing p, .rules li, .seat, h2)')) {
    if (part.closest('.visually-hidden')) continue
    const box = part.getBoundingClientRect()
    const room = part.parentElement.closest('.tile, .panel, .stage, .score-strip').getBoundingClientRect()
    const beyond = [
      room.top - box.top,
      room.left - box.left,
      box.bottom - room.bottom,
      box.right - room.right,
    ]
    if (Math.max(...beyond) > 1) faults.push(`cut off: ${name(part)}`)
    if (box.left < code.right && code.left < box.right && box.top < code.bottom && code.top < box.bottom)
      faults.push(`under the QR code: ${name(part)}`)
  }
  return faults
}
