import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.bench.ts',
  tsconfig: '../../tsconfig.base.json',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
})
