import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { LaunchOptions } from 'playwright'

export function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? []
  return names.flatMap(name => folders.map(folder => join(folder, name))).find(existsSync)
}

/** `CHROMIUM_PATH`, else a Chromium on PATH. Undefined leaves Playwright to use the one it downloads. */
export function systemChromium(): string | undefined {
  return process.env.CHROMIUM_PATH || onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')
}

/** The browser can reach loopback and nothing else. */
const args = [
  '--disable-background-networking',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
]

/** The browser that people use. Without the channel, Playwright would start its headless shell. */
export function wholeBrowser(): LaunchOptions {
  return { executablePath: systemChromium(), channel: 'chromium', args }
}

/** Chromium's headless shell, where there is one: the same engine, quicker to open a tab, and with no notifications. */
export function quickBrowser(): LaunchOptions {
  return { executablePath: process.env.CHROMIUM_PATH || (onPath('chromium-headless-shell') ?? systemChromium()), args }
}
