import { defineConfig } from '@playwright/test'
import { otherSuite } from '../../playwright.config'

export default defineConfig({
  ...otherSuite,
  workers: 2,
  fullyParallel: true,
  projects: [
    { name: 'e2e', testDir: '../e2e', grep: /@slow/ },
    { name: 'slow', testDir: '.' },
  ],
})
