import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  tsconfig: 'tsconfig.base.json',
  reporter: 'list',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Only a hung test should ever meet these: no test depends on the machine's speed.
  timeout: 600_000,
  expect: { timeout: 30_000 },
})
