// The inline half of build/browsers/css-transforms.js.

const PARTS = ['translate', 'rotate', 'scale']

/** What an element's `translate`, `rotate` and `scale` come to, as the start of a `transform`. */
export const OWN_TRANSFORMS = PARTS.map((part) => `var(--as-${part})`).join(' ')

/** Spaces within brackets part nothing. */
const withCommas = (value: string): string => {
  let depth = 0
  return value.trim().replace(/[()]|\s+/g, (found) => {
    depth += Number(found === '(') - Number(found === ')')
    return depth === 0 && found !== ')' ? ', ' : found
  })
}

/** Makes `style.translate`, `style.rotate` and `style.scale` work. */
export function polyfillInlineTransforms(): void {
  for (const part of PARTS) {
    Object.defineProperty(CSSStyleDeclaration.prototype, part, {
      set(this: CSSStyleDeclaration, value: string) {
        this.setProperty(`--as-${part}`, value && value !== 'none' ? `${part}(${withCommas(value)})` : '')
        const hasAny = PARTS.some((other) => this.getPropertyValue(`--as-${other}`))
        this.transform = hasAny ? `${OWN_TRANSFORMS} var(--as-transform)` : ''
      },
    })
  }
}
