// The web game: the app's page as a static site. docs/web.md describes it.
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { defineConfig, mergeConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { languages } from './build/languages.ts'
import { pageConfig } from './build/page.ts'

const { productName, version } = JSON.parse(readFileSync('package.json', 'utf8'))
const BACKGROUND = '#1c120c'

/** What the app's server and its package add to the page, which no static host would. */
const standalone: Plugin = {
  name: 'standalone',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content:
          "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'",
      },
    },
  ],
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'icon.png', source: readFileSync('build/icons/icon.png') })
  },
}

const inEnglish = languages({
  pages: ['en'],
  failureParts: { retry: 'Check your connection, and reload this page.' },
})

const offline = VitePWA({
  // A new version waits for the player, so that it never interrupts a game.
  registerType: 'prompt',
  injectRegister: false,
  manifest: {
    name: productName,
    short_name: productName,
    description: 'The card game known as Idiot, Palace or Shithead, against bots or around one screen.',
    theme_color: BACKGROUND,
    background_color: BACKGROUND,
    icons: [
      { src: 'icon.png', sizes: '512x512', type: 'image/png' },
      { src: 'apple-touch-icon.png', sizes: '180x180', type: 'image/png' },
    ],
  },
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,png,svg}'],
    // Without this, the first visit would still need the network for a bot's worker or another language.
    clientsClaim: true,
    // The game is one page. Whatever else lies in its folder is the host's to serve.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
  },
})

export default defineConfig(
  mergeConfig(pageConfig([inEnglish, standalone, offline]), {
    root: 'src/renderer',
    base: './',
    mode: 'web',
    define: { 'import.meta.env.RELEASE': JSON.stringify(version) },
    build: {
      outDir: resolve('out/web'),
      emptyOutDir: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
    },
  }),
)
