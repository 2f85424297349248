import { readdirSync, readFileSync } from 'node:fs'
import ts from 'typescript'
import { describe, expect, test } from 'vitest'
import { isFilled } from '../build/browsers/allowed.js'
import { cssFaults } from '../build/browsers/lint-css.js'
import { lintFiles } from '../build/browsers/lint-files.js'
import { featureFaults, patternFaults } from '../build/browsers/lint-script.js'
import { data, lacking } from '../build/browsers/support.js'

test.each([
  ['a:has(b) { top: 0 }', ':has'],
  [':where(a) { top: 0 }', ':where'],
  ['a { color: color-mix(in srgb, var(--a), red) }', 'color-mix()'],
  ['a { color: rgb(from var(--a) r g b) }', 'a relative colour'],
  ['a { height: 100dvh }', 'the unit dvh'],
  ['a { width: calc(1px + 2cqw) }', 'the unit cqw'],
  ['a { overflow: clip }', 'overflow: clip'],
  ['a { grid-template-columns: subgrid }', 'grid-template-columns: subgrid'],
  ['a { accent-color: red }', 'accent-color'],
  ['a { aspect-ratio: var(--shape) }', 'aspect-ratio'],
  ['a { padding-inline: var(--a) }', 'padding-inline'],
  ['@container (width > 1px) { a { top: 0 } }', '@container'],
  ['@layer base { a { top: 0 } }', '@layer'],
  ['@media (prefers-contrast: more) { a { top: 0 } }', '@media (prefers-contrast)'],
])('the lint refuses %s', (css, name) => {
  expect(cssFaults(css)).toEqual([expect.stringContaining(`${name} is not in`)])
})

test.each([
  'a { inset: 0 var(--a); margin-inline: 1px; aspect-ratio: 5 / 7; overflow-wrap: anywhere }',
  'a:is(.b, .c):not(.d, .e):focus-visible { translate: 1px 2px; rotate: 1deg; scale: 2 }',
  'a { appearance: none; mask-image: none; width: fit-content; & b { color: color-mix(in srgb, red, blue) } }',
  '@supports (height: 1dvh) { a { height: 100dvh } }',
])('the build mends %s', (css) => expect(cssFaults(css)).toEqual([]))

test('the lint knows whose member a name is, in script and in components', () => {
  const refused = {
    'structuredClone({})': 'structuredClone',
    'document.body.replaceChildren()': 'Element.replaceChildren',
    'document.body.inert = true': 'HTMLElement.inert',
    'document.getAnimations()': 'Document.getAnimations',
    'document.createElement("dialog").showModal()': 'HTMLDialogElement.showModal',
    'const { any } = Promise': 'Promise.any',
    'AbortSignal.timeout(1)': 'AbortSignal.timeout',
    'new Uint8Array().at(0)': 'TypedArray.at',
    'new Intl.Segmenter()': 'Intl.Segmenter',
    // It came to iPhones later than to Macs.
    'new Blob().text()': 'Blob.text',
    'navigator.wakeLock': 'Navigator.wakeLock',
    'new Intl.NumberFormat("en", { roundingMode: "ceil" })':
      'Intl.NumberFormat.NumberFormat.options_roundingMode_parameter',
    'document.querySelector("a:is(b, c)")': ':is',
    'document.querySelector("a:not(b, c)")': ':not() of several',
    'void /(?<!a)b/': 'a lookbehind',
    'void /a/d': 'the d flag',
  }
  const fine = [
    'void [1].toSorted().at(0)',
    'void { inert: 1 }.inert',
    "if ('share' in navigator) navigator.share()",
  ]
  const faults = lintFiles({
    'src/renderer/made-up.ts': [...Object.keys(refused), ...fine].join(';\n'),
    'src/renderer/MadeUp.vue': `<script setup lang="ts">\nnew WeakRef({})\n</script>
      <template><dialog :inert="true" popover /></template>
      <style scoped>a:has(b) { top: 0 }</style>`,
  })
  expect(faults.map((fault) => /^src\/renderer\/(.*) is not in/.exec(fault)[1]).toSorted()).toEqual(
    [
      ...Object.values(refused).map((name, index) => `made-up.ts:${index + 1}: ${name}`),
      'MadeUp.vue:2: WeakRef',
      'MadeUp.vue:4: <dialog>',
      'MadeUp.vue:4: the attribute inert',
      'MadeUp.vue:4: the attribute popover',
      'MadeUp.vue: :has',
    ].toSorted(),
  )
})

describe('the built page, libraries and templates too', () => {
  const { builtins } = data.javascript
  const OWNERS = ['Array', 'String', 'Map', 'Set', 'Promise'].map((name) => [name, builtins[name]])
  OWNERS.push(
    ...['Element', 'HTMLElement', 'HTMLFormElement', 'Document', 'CanvasRenderingContext2D'].map((name) => [
      name,
      data.api[name],
    ]),
  )

  /** With no types to go by, a method counts as missing if all that have one of its name lack it. */
  function methodFaults(name) {
    const owners = OWNERS.filter(([, members]) => Object.hasOwn(members, name))
    const isMissing = owners.every(
      ([owner, members]) => lacking(members[name]).length && !isFilled(`${owner}.${name}`),
    )
    return owners.length > 0 && isMissing ? [`.${name}()`] : []
  }

  function missingFrom(code) {
    const found = new Set()
    ts.createSourceFile('built.js', code, ts.ScriptTarget.Latest).forEachChild(function visit(node) {
      const callee = ts.isCallExpression(node) || ts.isNewExpression(node) ? node.expression : null
      const faults = []
      if (ts.isRegularExpressionLiteral(node)) faults.push(...patternFaults(node.text))
      if (node.questionDotToken || node.operatorToken?.kind === ts.SyntaxKind.QuestionQuestionToken)
        faults.push('?. or ??')
      if (callee?.text === 'RegExp') faults.push(...patternFaults(node.arguments[0].text ?? ''))
      if (callee && ts.isIdentifier(callee)) faults.push(...featureFaults([callee.text]))
      if (callee && ts.isPropertyAccessExpression(callee)) {
        const [owner, { text }] = [callee.expression.text, callee.name]
        faults.push(...(/^[A-Z]\w{3}/.test(owner) ? featureFaults([owner, text]) : methodFaults(text)))
      }
      for (const fault of faults) found.add(fault.replace(/ is not in.*/, ''))
      node.forEachChild(visit)
    })
    return [...found].toSorted()
  }

  test('the search finds what is missing', () => {
    expect(
      missingFrom('a.union(b); Object.groupBy(a); structuredClone(a); RegExp("(?<=a)"); a?.at(0)'),
    ).toEqual(['.union()', '?. or ??', 'Object.groupBy', 'a lookbehind', 'structuredClone'])
  })

  test('nothing is called that the oldest browsers lack', () => {
    const code = readdirSync('out/renderer/assets')
      .filter((file) => file.endsWith('.js') && !file.startsWith('older-'))
      .map((file) => readFileSync(`out/renderer/assets/${file}`, 'utf8'))
    expect(code.length).toBeGreaterThan(2)
    // canvas-confetti asks for the first before it uses it, and otherwise needs it only for shapes made from text.
    // @exodus/bytes and @noble ask for the others, and have their own code for a browser that lacks them.
    expect(missingFrom(code.join('\n'))).toEqual([
      'OffscreenCanvas',
      'Uint8Array.fromBase64',
      'Uint8Array.fromHex',
    ])
  })
})
