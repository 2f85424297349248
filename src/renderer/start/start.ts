// Runs before the page is drawn, and can import nothing but what it loads. The page says that the game could not
// start unless this script hides that, so a browser that cannot even read this file tells its owner too.
export {}

const { game = '', older = '', sheets = '' } = document.currentScript?.dataset ?? {}
const address = (path: string): string => new URL(path, location.href).href

/** Each came with one of the oldest browsers that can play: Chromium 79, Safari 14 and Firefox 78. */
function isNewEnough(): boolean {
  try {
    return (
      CSS.supports('width', 'max(1px, 1em)') &&
      typeof BigInt === 'function' &&
      RegExp('\\p{L}', 'u').test('a')
    )
  } catch {
    return false
  }
}

const hasStyles = (): boolean => getComputedStyle(document.documentElement).getPropertyValue('--felt') !== ''

function swapForOlder(current: HTMLLinkElement): Promise<void> {
  const href = current.href.replace(/[^/]*$/, `${sheets}$&`)
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href })
  return new Promise((swapped, failed) => {
    link.addEventListener('load', () => swapped(current.remove()))
    link.addEventListener('error', () => failed(new Error(`${href} could not be loaded`)))
    document.head.append(link)
  })
}

/** The app opens at its home screen, whose files would otherwise be asked for one after another. */
function preloadHome(): void {
  for (const href of document.documentElement.dataset.home?.split(' ') ?? []) {
    const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' }
    document.head.append(Object.assign(document.createElement('link'), { ...kind, href, crossOrigin: '' }))
  }
}

async function start(): Promise<void> {
  if ('desktop' in window) preloadHome()
  await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed))
  // In every engine, this came later than anything else that older browsers are helped with.
  if (!('toSorted' in Array.prototype)) {
    document.documentElement.dataset.sheets = sheets
    await Promise.all(
      Array.from(document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]'), swapForOlder),
    )
    await import(/* @vite-ignore */ address(older))
  }
  await import(/* @vite-ignore */ address(game))
}

if (isNewEnough() && hasStyles()) {
  document.documentElement.dataset.started = ''
  start().catch((fault) => {
    delete document.documentElement.dataset.started
    throw fault
  })
}
