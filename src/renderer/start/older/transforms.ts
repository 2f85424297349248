// The inline half of build/browsers/css-transforms.js.

const PARTS = ['translate', 'rotate', 'scale']

/** What an element's `translate`, `rotate` and `scale` come to, as the start of a `transform`. */
const OWN_TRANSFORMS = PARTS.map((part) => `var(--as-${part})`).join(' ')

/** Spaces within brackets do not separate values. */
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

const TIMING = ['offset', 'easing', 'composite']

/** Chromium before 84 throws unless every property is given at both ends. */
function withEnds(frames: Keyframe[], style: CSSStyleDeclaration): Keyframe[] {
  const animated = frames.flatMap(Object.keys).filter((property) => !TIMING.includes(property))
  const atRest = Object.fromEntries(animated.map((property) => [property, Reflect.get(style, property)]))
  const last = frames.length - 1
  return [
    ...(last === 0 || frames[0]?.offset ? [atRest] : []),
    ...frames,
    ...((frames[last]?.offset ?? 1) < 1 ? [atRest] : []),
  ].map((frame, index, all) => (index === 0 || index === all.length - 1 ? { ...atRest, ...frame } : frame))
}

/** An animated `transform` would otherwise displace the one that stands in for `translate` and the rest. */
function afterOwn(frames: Keyframe[], style: CSSStyleDeclaration): Keyframe[] {
  const own = OWN_TRANSFORMS.replace(/var\((.*?)\)/g, (_, name) => style.getPropertyValue(name))
  return frames.map(({ transform, ...rest }) =>
    transform ? { ...rest, transform: transform === 'none' ? own : `${own} ${transform}` } : rest,
  )
}

/** Patches `animate` when it is given a list of keyframes. */
export function patchAnimate(): void {
  const { animate } = Element.prototype
  Element.prototype.animate = function (this: Element, frames, timing): Animation {
    if (!Array.isArray(frames)) return animate.call(this, frames, timing)
    const style = getComputedStyle(this)
    return animate.call(this, withEnds(afterOwn(frames, style), style), timing)
  }
}
