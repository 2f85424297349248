import { defineConfig, type Project } from '@playwright/test'

/** A project that runs only when `--project` names it. Its tests are in the folder of the same name. */
const onRequest = (name: string, settings: Project = {}): Project => ({
  name,
  testDir: `test/${name}`,
  default: false,
  workers: 1,
  ...settings,
})

/** For tests that build a package, install one or wait for Wine. */
const TEN_MINUTES = 600_000

// docs/contributing.md says what each project checks, and what it needs.
export default defineConfig({
  tsconfig: 'tsconfig.base.json',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // Only a hung test should ever meet these: no test depends on the machine's speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  // Much of a test is waiting for a timer or a start-up, so a third fills what two cores would leave idle.
  workers: 3,
  projects: [
    // With these limits, a wait that never ends fails early, and names what it was waiting for.
    { name: 'e2e', testDir: 'test/e2e', use: { actionTimeout: 120_000, navigationTimeout: 120_000 } },
    onRequest('browsers', { testMatch: ['current.spec.ts', 'web-game.spec.ts'] }),
    onRequest('package', { workers: 2, timeout: TEN_MINUTES }),
    onRequest('matrix', { workers: 2, fullyParallel: true, timeout: TEN_MINUTES }),
    onRequest('old-browsers', {
      testDir: 'test/browsers',
      testMatch: 'oldest-*.spec.ts',
      timeout: TEN_MINUTES,
    }),
    onRequest('launch'),
    onRequest('deb'),
    onRequest('windows', { timeout: TEN_MINUTES }),
    onRequest('screenshots', {
      testMatch: '*.shots.ts',
      workers: 2,
      fullyParallel: true,
      timeout: TEN_MINUTES,
    }),
    onRequest('bench', { testMatch: '*.bench.ts', timeout: TEN_MINUTES }),
  ],
})
