import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type RequestListener, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { Config } from '../../../../lib/contract/config.ts'
import { createHttp } from '../index.ts'

export const OFF_REASON = 'Another DSH process owns the ledger.'
export const INLINE_SCRIPT = 'self.boot = "启动"'

const EXPORT = {
  'index.html': `<!doctype html><script src="/hive/_next/static/app.js"></script><script>${INLINE_SCRIPT}</script>`,
  'inbox/index.html': '<!doctype html><h1>Inbox</h1>',
  '404.html': '<!doctype html><h1>No such page</h1><script>lost()</script>',
  'manifest.webmanifest': '{}',
  '_next/static/app.js': 'run();'.repeat(2000),
}

/** Serves on a free loopback port until the test ends. */
export async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => {
    server.closeAllConnections()
    server.close()
  })
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

/** The doors of a hive that is off, with a small export. `ask` sends headers and paths exactly as given. */
export async function serveDoors({ token, login = null, trustedHosts = [] } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'session-hive-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const outDir = join(root, 'out')
  for (const [name, text] of Object.entries({ ...EXPORT, '../private.txt': 'private' })) {
    mkdirSync(dirname(join(outDir, name)), { recursive: true })
    writeFileSync(join(outDir, name), text)
  }
  const faults = []
  const http = createHttp({
    hive: null,
    health: async () => ({ ok: false, version: '1.2.3', ledger: { state: 'locked', reason: OFF_REASON } }),
    config: Config.parse({ token }),
    outDir,
    access: { login, trustedHosts: () => trustedHosts },
    report: fault => faults.push(fault),
  })
  const url = await listen(http.handler)

  async function ask(path, headers = {}, { method = 'GET', body } = {}) {
    const [response] = await once(request(url, { path, method, headers }).end(body), 'response')
    const bytes = await buffer(response)
    return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) }
  }
  return { url, ask, faults, outDir }
}
