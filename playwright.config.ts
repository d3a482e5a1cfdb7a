import { defineConfig } from 'playwright/test'
import { launchOptions } from './e2e/support/chromium.ts'
import { WAIT_MS } from './e2e/support/session.ts'

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // Each worker runs a host and a browser of its own.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: WAIT_MS },
  // A run that goes badly still ends in time to print its results.
  globalTimeout: process.env.CI ? 11 * 60_000 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    locale: 'en-US',
    timezoneId: 'UTC',
    viewport: { width: 1360, height: 860 },
    screenshot: 'only-on-failure',
  },
})
