/** Takes from a current Chromium what the oldest browsers lack. Runs in the page. */
function forget() {
  for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'])
    Reflect.deleteProperty(Array.prototype, name)
  delete String.prototype.at
  delete String.prototype.replaceAll
  delete Object.hasOwn
  delete Intl.ListFormat
  delete Blob.prototype.arrayBuffer
  window.webkitAudioContext = AudioContext
  delete window.AudioContext

  const supports = CSS.supports
  CSS.supports = (property, ...rest) => property !== 'translate' && supports(property, ...rest)
  const { animate } = Element.prototype
  Element.prototype.animate = function (frames, timing) {
    const ends = Array.isArray(frames) ? [frames[0], frames.at(-1)] : []
    const names = ends.length ? frames.flatMap(Object.keys).filter((name) => !/offset|easing/.test(name)) : []
    if (ends.some((end) => names.some((name) => !(name in end)))) throw new Error('Partial keyframes')
    return animate.call(this, frames, timing)
  }

  // A flex box still reports its gap, but leaves none.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync('[data-gapless], [style*="gap: 1px"] { gap: 0 !important }')
  document.adoptedStyleSheets = [sheet]
  const styleOf = getComputedStyle
  window.getComputedStyle = (element, pseudo) => {
    const style = styleOf(element, pseudo)
    if (pseudo || !style.display.endsWith('flex')) return style
    element.removeAttribute('data-gapless')
    const gaps = { rowGap: style.rowGap, columnGap: style.columnGap }
    element.setAttribute('data-gapless', '')
    const get = (_, name) =>
      gaps[name] ?? (typeof style[name] === 'function' ? style[name].bind(style) : style[name])
    return new Proxy({}, { get })
  }
}

/** From its next load on, the page is in something like Chromium 79 and Safari 14.0 at once, which cannot be had. */
export async function age(page, origin) {
  await page.addInitScript(forget)
  await page.route('**/older-*.css', async (route) => {
    const response = await route.fetch({ url: `${origin}${new URL(route.request().url()).pathname}` })
    const body = (await response.text()).replace(
      /(@supports (not )?)\((translate|aspect-ratio):/g,
      '$1(unknown:',
    )
    await route.fulfill({ contentType: 'text/css', body })
  })
}
