import vue from '@vitejs/plugin-vue'
import type { PluginOption, UserConfig } from 'vite'
import { publicAddresses } from './addresses.ts'
import { alias } from './aliases.js'
import { olderBrowsers } from './browsers/plugin.ts'

/** How src/renderer is built, for the app and for the web game alike. */
export function pageConfig(plugins: PluginOption[]): UserConfig {
  return {
    resolve: { alias },
    plugins: [vue(), publicAddresses(), olderBrowsers(), ...plugins],
    define: { __VUE_OPTIONS_API__: false },
    build: {
      minify: true,
      assetsInlineLimit: 0,
      license: { fileName: 'licenses.md' },
    },
  }
}
