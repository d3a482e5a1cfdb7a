import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { LaunchOptions } from 'playwright'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** `CHROMIUM_PATH`, else a Chromium on PATH. Undefined leaves Playwright to use the one it downloads. */
export function systemChromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? []
  return process.env.CHROMIUM_PATH || NAMES.flatMap(name => folders.map(folder => join(folder, name))).find(existsSync)
}

/** The browser can reach loopback and nothing else. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: systemChromium(),
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  }
}
