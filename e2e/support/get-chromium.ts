// Makes sure that the end-to-end tests have a browser: one that is already there, else Playwright's, else Debian's.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from 'playwright'
import { systemChromium } from './chromium.ts'

function succeeds(command: string, env: Record<string, string> = {}): boolean {
  console.log(`$ ${command}`)
  return spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } }).status === 0
}

function downloadFromPlaywright(): boolean {
  if (process.env.PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD) return false
  return succeeds('playwright install chromium', { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: '5000' })
}

function installFromDebian(): boolean {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false
  // One unreachable source fails the update, though the others may hold the packages.
  succeeds('apt-get update -qq')
  // Without a CJK font, the Chinese pages would be tested as rows of boxes.
  return succeeds('apt-get install -qq --no-install-recommends chromium chromium-headless-shell fonts-noto-cjk', {
    DEBIAN_FRONTEND: 'noninteractive',
  })
}

function quit(message: string): never {
  console.error(message)
  process.exit(1)
}

const installed = systemChromium()
if (installed && !existsSync(installed)) {
  quit(`CHROMIUM_PATH names ${installed}, which does not exist. Correct it, or unset it.`)
}
if (!(installed || existsSync(chromium.executablePath()) || downloadFromPlaywright() || installFromDebian())) {
  quit('The tests need Chromium and could not get it. Install it, then put it on PATH or set CHROMIUM_PATH.')
}
