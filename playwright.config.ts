import { defineConfig } from 'playwright/test'
import { quickBrowser, wholeBrowser } from './e2e/support/chromium.ts'
import { WAIT_MS } from './e2e/support/session.ts'

// These test what the browser itself allows, which its headless shell may decide differently.
const BROWSER_POLICY = ['inbox/notifications.spec.ts', 'pages/sandbox.spec.ts', 'pages/ordinary-html.spec.ts']

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // Each worker runs a host and a browser of its own.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: WAIT_MS },
  // CI sets a limit, so that a run that goes badly still ends in time to print its results.
  globalTimeout: Number(process.env.E2E_MINUTES ?? 0) * 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'quick', testIgnore: BROWSER_POLICY, use: { launchOptions: quickBrowser() } },
    { name: 'whole', testMatch: BROWSER_POLICY, use: { launchOptions: wholeBrowser() } },
  ],
  use: {
    locale: 'en-US',
    timezoneId: 'UTC',
    viewport: { width: 1360, height: 860 },
    screenshot: 'only-on-failure',
  },
})
