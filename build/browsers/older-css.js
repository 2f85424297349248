// Makes a style sheet for older browsers out of the one for current ones.
import isPseudoClass from '@csstools/postcss-is-pseudo-class'
import { transform } from 'lightningcss'
import postcss from 'postcss'
import selectorNot from 'postcss-selector-not'
import { GAP_DEFAULTS, leaveRoomForGaps } from './css-gaps.js'
import { lowerTransforms, TRANSFORM_DEFAULTS } from './css-transforms.js'
import { OLDEST } from './targets.js'

const targets = Object.fromEntries(Object.entries(OLDEST).map(([browser, major]) => [browser, major << 16]))

/** What every lowered sheet relies on. It goes before the first. */
export const DEFAULTS = `*, ::before, ::after { ${GAP_DEFAULTS}; ${TRANSFORM_DEFAULTS} }\n`

/**
 * An empty box is propped open by padding, which is measured against its width. Any other has its content's shape.
 *
 * @param {postcss.Root} root
 */
function lowerAspectRatios(root) {
  /** @type {postcss.Declaration[]} */
  const ratios = []
  root.walkDecls('aspect-ratio', (declaration) => void ratios.push(declaration))
  for (const declaration of ratios) {
    const rule = /** @type {postcss.Rule} */ (declaration.parent)
    const [width = NaN, height = 1] = declaration.value.split('/').map(Number)
    if (Number.isNaN(width / height)) continue
    const props = rule.selectors.map((selector) => `${selector}:empty::before`)
    rule.after(`@supports (aspect-ratio: 1) { ${rule.selector} { ${declaration} } }
      @supports not (aspect-ratio: 1) {
        ${props} { content: ''; display: block; padding-top: ${(100 * height) / width}% }
      }`)
    declaration.remove()
  }
}

/**
 * The attribute is set by the focus-visible package. Its class would not do, since Vue overwrites classes.
 *
 * @param {postcss.Root} root
 */
function lowerFocusVisible(root) {
  root.walkRules((rule) => {
    rule.selector = rule.selector.replaceAll(':focus-visible', '[data-focus-visible-added]')
  })
}

/**
 * Lightning CSS would do this with a list of every language that runs right to left.
 *
 * @type {postcss.Plugin}
 */
const inlineEnds = {
  postcssPlugin: 'inline-ends',
  Once(root) {
    root.walkDecls(/^inset-inline-(start|end)$/, (declaration) => {
      const [side, opposite] = declaration.prop.endsWith('end') ? ['right', 'left'] : ['left', 'right']
      const rule = /** @type {postcss.Rule} */ (declaration.parent)
      const turned = rule.selectors.map((selector) => `[dir='rtl'] ${selector}`)
      rule.after(`${turned} { ${side}: auto; ${opposite}: ${declaration.value} }`)
      declaration.prop = side
    })
  },
}

/**
 * What has an older way of being said, and Lightning CSS leaves as it is.
 *
 * @param {postcss.Root} root
 */
function reword(root) {
  root.walkDecls((declaration) => {
    const { prop, value } = declaration
    if (prop === 'overflow-wrap' && value === 'anywhere')
      declaration.assign({ prop: 'word-break', value: 'break-word' })
    if (/^(align-\w+|justify-content)$/.test(prop) && /^(start|end)$/.test(value))
      declaration.value = `flex-${value}`
    if (prop !== 'inset') return
    const [top, right = top, bottom = top, left = right] = postcss.list.space(value)
    const sides = Object.entries({ top, right, bottom, left })
    declaration.replaceWith(sides.map(([side, offset]) => declaration.clone({ prop: side, value: offset })))
  })
}

/**
 * @param {string} css
 * @returns {string}
 */
export function olderCss(css) {
  const selectors = postcss([inlineEnds, isPseudoClass({ specificityMatchingName: 'never' }), selectorNot()])
  const code = Buffer.from(selectors.process(css, { from: undefined }).css)
  const root = postcss.parse(transform({ filename: 'older.css', code, targets }).code.toString())
  for (const lower of [lowerFocusVisible, reword, lowerAspectRatios, lowerTransforms, leaveRoomForGaps])
    lower(root)
  return String(root)
}
