import { readdirSync, readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'
import { alias } from './build/aliases.js'

// `--mode long` runs the files named *.long.test.ts, and the usual mode runs the rest.
export default defineConfig(({ mode }) => {
  const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts') && file.endsWith('.long.test.ts') === (mode === 'long'))
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
  const mocking = files.filter((file) => /\bvi\./.test(readFileSync(file, 'utf8')))
  const shared = {
    // Only a hung test should ever meet these: no test depends on the machine's speed.
    testTimeout: 240_000,
    hookTimeout: 60_000,
    setupFiles: ['test/support/english.ts', 'src/main/zod-messages.ts'],
  }
  return {
    test: {
      globalSetup: 'test/support/build.ts',
      // By default one core is left idle, which is half of a small machine.
      maxWorkers: '100%',
      projects: [
        // Tests that mock nothing can share a process and its imports.
        { name: 'plain', include: files.filter((file) => !mocking.includes(file)), isolate: false },
        { name: 'mocking', include: mocking },
      ].map((project) => ({ resolve: { alias }, test: { ...shared, ...project } })),
    },
  }
})
