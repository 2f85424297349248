import { defineConfig } from '@playwright/test'
import { otherSuite } from '../../playwright.config'

export default defineConfig({ ...otherSuite, testMatch: '*.shots.ts', workers: 2, fullyParallel: true })
