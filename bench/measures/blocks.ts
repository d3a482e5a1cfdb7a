import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PACKAGE_ROOT } from '../../demo/host/index.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import { createArchive } from '../archive.ts'
import { fanOut } from '../delegate.ts'
import { compare, target } from '../figures.ts'
import { type Measure, PROBE, probe } from '../lab.ts'
import { type LongestBlocks, longestBlocks } from '../loop-blocks.ts'
import type { LoopTrace } from '../plugins/probe.ts'
import { requestsOn } from '../requests.ts'

const OUR_CODE = pathToFileURL(join(PACKAGE_ROOT, 'dist/')).href

async function blocksDuring(host: TestHost, work: () => Promise<unknown>): Promise<LongestBlocks> {
  await probe(host, 'watch')
  await work()
  const trace = await probe<LoopTrace>(host, 'trace')
  const isOurs = (url: string): boolean => url.startsWith(OUR_CODE)
  if (!trace.profile.nodes.some(node => isOurs(node.callFrame.url)))
    throw new Error('The profile shows none of our code')
  return longestBlocks(trace, isOurs)
}

export const blocks: Measure = async lab => {
  const [narrow, wide] = lab.size([50, 200] as const, [3, 12] as const)
  const archive = await createArchive(lab, { sessions: wide, relays: lab.size(20_000, 600) })
  const { host, sessions } = archive
  await host.restart('SIGTERM', { plugins: [PROBE] })
  const requests = Object.values(await requestsOn(archive))
  await fanOut(host, sessions)

  // An open dashboard makes the plugin announce each change.
  const dashboard = new AbortController()
  const listening = Array.fromAsync(host.api.events({ signal: dashboard.signal }))
  const usual = await blocksDuring(host, async () => {
    for (let round = 0; round < 3; round++) {
      await fanOut(host, sessions.slice(0, narrow))
      for (const request of requests) await request()
    }
  })
  const widest = await blocksDuring(host, async () => {
    for (let round = 0; round < 2; round++) await fanOut(host, sessions)
  })
  dashboard.abort()
  await listening

  const loads = [
    { name: `in fan-outs to ${narrow} and requests`, longest: usual, limit: 50 },
    { name: `in a fan-out to ${wide}`, longest: widest, limit: 100 },
  ]
  return {
    comparisons: loads.map(({ name, longest }) =>
      compare(`Longest block of the event loop ${name}`, 'ms', {
        'our code': [longest.oursMs],
        'any code': [longest.anyMs],
      }),
    ),
    targets: loads.map(({ name, longest, limit }) =>
      target(`Longest block by our code ${name}`, longest.oursMs, limit, 'ms'),
    ),
  }
}
