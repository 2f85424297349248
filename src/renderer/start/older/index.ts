// What older browsers lack. They load this before the game, and current ones never do.
import './built-ins'
import '@formatjs/intl-listformat/polyfill.js'
// build/languages.ts repeats this line for each language.
import '@formatjs/intl-listformat/locale-data/en-GB.js'
import 'focus-visible'
import { hasFlexGaps, keepFlexGaps } from './flex-gaps'
import { patchAnimate, polyfillInlineTransforms } from './transforms'

window.AudioContext ??= Reflect.get(window, 'webkitAudioContext')
Blob.prototype.arrayBuffer ??= function (this: Blob): Promise<ArrayBuffer> {
  return new Response(this).arrayBuffer()
}
if (!CSS.supports('translate', '0')) {
  polyfillInlineTransforms()
  patchAnimate()
}
if (!hasFlexGaps()) keepFlexGaps()
