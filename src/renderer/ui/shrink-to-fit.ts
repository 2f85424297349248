/** Gives `text` the first of these sizes, in rem, at which it fits in `box`. Gives false if even the last is too large. */
export function shrinkToFit(text: HTMLElement, box: HTMLElement, sizes: number[]): boolean {
  return sizes.some((size) => {
    text.style.fontSize = `${size}rem`
    return text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight
  })
}
