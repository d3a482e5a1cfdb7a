import { once } from 'node:events'
import { open } from 'node:fs/promises'
import { Agent, request } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { API_PATH } from '../../lib/contract/vocabulary.ts'
import { alternate, compare } from '../figures.ts'
import type { Measure } from '../lab.ts'

const TOGETHER = 20
const PAUSE_MS = 5

/** What an acknowledgement pays for the sync, and for the look-up of a new connection's process. */
export const sync: Measure = async lab => {
  const host = await lab.hive()
  const sessions = await host.sessions(...Array.from({ length: TOGETHER }, (_, n) => `Session ${n}`))
  const kept = new Agent({ keepAlive: true })
  await using file = await open(join(host.home, 'sync-probe'), 'w')
  let writes = 0

  async function call(method: string, index: number, agent: Agent | false): Promise<void> {
    const url = `${host.url}${API_PATH}/sessions/${sessions[index]?.id}`
    const sent = request(url, { method, agent, headers: { 'content-type': 'application/json' } })
    sent.end(method === 'PATCH' ? JSON.stringify({ role: `Role ${++writes}` }) : undefined)
    const [response] = await once(sent, 'response')
    const body = await buffer(response)
    if (response.statusCode !== 200) throw new Error(`${method} ${url} failed: ${body}`)
  }

  const sides: Record<string, () => Promise<unknown>> = {
    'a read': () => call('GET', 0, kept),
    'a write': () => call('PATCH', 0, kept),
    [`${TOGETHER} writes at once`]: () => Promise.all(sessions.map((_, index) => call('PATCH', index, kept))),
    'a write on a new connection': () => call('PATCH', 0, false),
    "the disk's own sync": () => file.write(Buffer.alloc(4096)).then(() => file.sync()),
  }
  const times = await alternate(sides, { rounds: lab.size(200, 5), warmUp: lab.size(20, 1) }, async side => {
    await sleep(PAUSE_MS)
    const began = performance.now()
    await side()
    return performance.now() - began
  })
  kept.destroy()
  return { comparisons: [compare('From a request to its response', 'ms', times)], targets: [] }
}
