import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Broker } from '../../demo/host/index.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import { eventually, type TestSession } from '../../e2e/support/session.ts'
import { delegate } from '../delegate.ts'
import { alternate, compare, median, target } from '../figures.ts'
import type { Lab, Measure } from '../lab.ts'

const RELAYS_PER_PAIR = 20
const PAUSE_MS = 20

async function startBroker(): Promise<Broker & AsyncDisposable> {
  const folder = await mkdtemp(join(tmpdir(), 'session-hive-broker-'))
  const broker = await new Broker(folder).start()
  return Object.assign(broker, {
    [Symbol.asyncDispose]: () => broker.stop().then(() => rm(folder, { recursive: true })),
  })
}

const joined = (lab: Lab, url: string, host: string): Promise<TestHost> =>
  lab.hive({ config: { maxChainTokens: 1e9, nats: { url, host } } })

/** A session on `host` that `seenFrom` has heard of. */
async function sessionOn(host: TestHost, title: string, seenFrom: TestHost): Promise<TestSession> {
  const session = await host.session(title)
  await eventually(async () => (await seenFrom.api.listSessions({ q: session.id })).items[0])
  return session
}

export const hostsRelay: Measure = async lab => {
  await using broker = await startBroker()
  const [alone, a, b] = [await lab.hive(), await joined(lab, broker.url, 'a'), await joined(lab, broker.url, 'b')]
  const first = delegate(a, await a.session('First'), [await sessionOn(b, 'First target', a)])
  const hold = await eventually(async () => (await a.api.listInbox({ kind: 'hold' })).items[0])
  await Promise.all([first, a.api.answerItem(hold.id, { decision: 'always' })])

  type Side = { from: TestHost; to: TestHost; pair?: [TestSession, TestSession] }
  const sides: Record<'across hosts' | 'one host', Side> = {
    'across hosts': { from: a, to: b },
    'one host': { from: alone, to: alone },
  }
  const times = await alternate(sides, { rounds: lab.size(100, 10), warmUp: lab.size(20, 2) }, async (side, round) => {
    if (!side.pair || round % RELAYS_PER_PAIR === 0) {
      side.pair = [await side.from.session('Sender'), await sessionOn(side.to, 'Target', side.from)]
    }
    const { askedMs } = await delegate(side.from, side.pair[0], [side.pair[1]])
    await sleep(PAUSE_MS)
    return askedMs
  })
  const ratio = median(times['across hosts']) / median(times['one host'])
  return {
    comparisons: [compare("One relay, from the model's call to the target's model request", 'ms', times)],
    targets: [target('A relay across hosts at p50, against a local one', ratio, 1.5, '×')],
  }
}
