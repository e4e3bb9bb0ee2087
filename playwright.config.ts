import { defineConfig } from '@playwright/test'

export default defineConfig({
  projects: [
    { name: 'app', testDir: 'tests/e2e' },
    // These install what `npm run package` built, so they run only when asked for.
    { name: 'packages', testDir: 'tests/packages' }
  ],
  // Each app takes every core, and they would share one clipboard.
  workers: 1,
  // Only a hang should fail a test, never a busy machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list'
})
