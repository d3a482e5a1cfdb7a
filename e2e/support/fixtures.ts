import { writeFile } from 'node:fs/promises'
import { test as base, type TestInfo } from 'playwright/test'
import type { ScriptedModel } from '../../demo/model/index.ts'
import { TestHost, type TestHostOptions } from './host.ts'

interface TestFixtures {
  /** The worker's shared host. Earlier tests' relays are still in its ledger, so filter by your own sessions. */
  host: TestHost
  model: ScriptedModel
  api: TestHost['api']
  /** Boots a host for this test alone: for restarts, other config or further plugins. */
  bootHost(options?: TestHostOptions): Promise<TestHost>
}

interface WorkerFixtures {
  /** `test.use({ hostOptions })` at the top of a file gives its tests a shared host with those options. */
  hostOptions: TestHostOptions
  sharedHost: TestHost
}

const BOOT_TIMEOUT_MS = 120_000

export const test = base.extend<TestFixtures, WorkerFixtures>({
  hostOptions: [{}, { scope: 'worker', option: true }],

  sharedHost: [
    async ({ hostOptions }, use) => {
      const host = await TestHost.create(hostOptions)
      try {
        await use(await host.boot())
      } finally {
        await host.dispose()
      }
    },
    { scope: 'worker', timeout: BOOT_TIMEOUT_MS },
  ],

  host: async ({ sharedHost }, use, testInfo) => {
    const logStart = sharedHost.log.length
    await use(sharedHost)
    await attachOnFailure(testInfo, sharedHost, logStart)
    if (!sharedHost.pid) throw new Error(`The shared host exited:\n${sharedHost.log.slice(logStart)}`)
    await sharedHost.endTest()
  },

  model: ({ host }, use) => use(host.model),

  api: ({ host }, use) => use(host.api),

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  bootHost: async ({}, use, testInfo) => {
    const hosts: TestHost[] = []
    await use(async options => {
      testInfo.setTimeout(testInfo.timeout + BOOT_TIMEOUT_MS)
      const host = await TestHost.create(options)
      hosts.push(host)
      return host.boot()
    })
    for (const host of hosts) {
      await attachOnFailure(testInfo, host)
      await host.dispose()
    }
  },
})

async function attachOnFailure(testInfo: TestInfo, host: TestHost, logStart = 0): Promise<void> {
  if (testInfo.status === testInfo.expectedStatus) return
  const shown = host.model.requests().map(({ sessionId, inputs, results }) => ({ sessionId, inputs, results }))
  const attach = async (name: string, text: string) => {
    const path = testInfo.outputPath(`${testInfo.attachments.length}-${name}`)
    await writeFile(path, text)
    await testInfo.attach(name, { path })
  }
  await attach('host.log', host.log.slice(logStart))
  await attach('model-requests.json', JSON.stringify(shown, null, 2))
}
