// What depends on the host's own disk reads. These figures have no target.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { TestHost } from '../../e2e/support/host.ts'
import { createUsedSessions } from '../archive.ts'
import { delegate } from '../delegate.ts'
import { alternate, compare } from '../figures.ts'
import { type Measure, timed } from '../lab.ts'

const INDEXING_DEADLINE_MS = 120_000
const WITHOUT_PLUGIN = { patches: [{ id: 'session-hive', disabled: true }] }

async function untilIndexed(host: TestHost, count: number): Promise<void> {
  const signal = AbortSignal.timeout(INDEXING_DEADLINE_MS)
  while ((await host.api.listSessions({ q: 'Worker', limit: 1 })).total < count) await sleep(50, null, { signal })
}

export const cold: Measure = async lab => {
  const count = lab.size(500, 12)
  const host = await lab.hive(WITHOUT_PLUGIN)
  const sessions = await createUsedSessions(host, count)

  const firstPage: number[] = []
  const indexed: number[] = []
  const sides = { hive: { patches: [] }, 'no plugin': WITHOUT_PLUGIN }
  const boots = await alternate(sides, { rounds: lab.size(3, 1), warmUp: 0 }, async side => {
    await host.stop()
    // Without its ledger, the plugin meets every session for the first time.
    await rm(join(host.home, 'session-hive'), { recursive: true, force: true })
    const bootMs = await timed(() => host.start(side))
    if (side === sides.hive) {
      const ready = performance.now()
      await Promise.all([
        fetch(`${host.url}/hive/`).then(page => page.text()),
        host.api.listSessions(),
        host.api.listInbox(),
      ])
      firstPage.push(performance.now() - ready)
      await untilIndexed(host, count)
      indexed.push(performance.now() - ready)
    }
    return bootMs
  })

  await host.restart('SIGTERM', sides.hive)
  await untilIndexed(host, count)
  const reads: number[] = []
  const wakes: number[] = []
  const lead = await host.session('Sender')
  for (const session of sessions.slice(0, lab.size(30, 3))) {
    reads.push(await timed(() => host.api.getTranscript(session.id)))
    wakes.push((await delegate(host, lead, [session])).askedMs)
  }

  const among = `${count.toLocaleString('en-US')} sessions`
  return {
    comparisons: [
      compare(`The host's boot, with ${among} that the plugin has never seen`, 'ms', boots),
      compare('From that boot to the first page and its data', 'ms', { hive: firstPage }),
      compare('From that boot until every title is indexed', 'ms', { hive: indexed }),
      compare("Reading a cold session's transcript", 'ms', { hive: reads }),
      compare('One relay that wakes a cold session', 'ms', { hive: wakes }),
    ],
    targets: [],
  }
}
