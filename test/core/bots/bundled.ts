import { build } from 'vite'
import { BUNDLING } from '../../support/bundle'

// Vitest turns every use of an import into a property look-up, which makes a search several times slower.
// Tests that search therefore run the same sources bundled, as the app does.
const { output } = await build({
  ...BUNDLING,
  ssr: { noExternal: true },
  build: { ssr: 'test/core/bots/bundle-entry.ts', write: false },
})

export const { advise, BOTS, flatMonteCarlo, playGame, weigh } = await import(
  `data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`
)
