import { setTimeout as sleep } from 'node:timers/promises'
import { Cable } from '../../demo/host/index.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import { eventually, type TestSession } from '../../e2e/support/session.ts'
import { BEAT_MS } from '../../plugin/agents/nats/presence.ts'
import { delegate } from '../delegate.ts'
import { alternate, compare, median, target } from '../figures.ts'
import { type Measure, timed } from '../lab.ts'
import { joined, sessionOn, simulatedPeers, startBroker } from '../several.ts'

type Samples = Record<string, number[]>

const RELAYS_PER_PAIR = 20
const PAUSE_MS = 20
const WORKERS = 16
/** Longer than the pause after which a session's change is published. */
const QUIET_MS = 700
/** A whole number of beats, and of the client's own heartbeats and pulls. */
const IDLE_MS = 15_000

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

/** Sends `each` tasks to every worker, and waits until all have replied. */
async function work(from: TestHost, workers: TestSession[], each: number): Promise<void> {
  const to = workers.flatMap(worker => Array<string>(each).fill(worker.id))
  const [first] = (await from.api.sendRelays({ to, texts: to.map((_, at) => `Task ${at}`) })).items
  for (;;) {
    const { open, failed } = await from.api.getChain(first?.chainId as string)
    if (failed > 0) throw new Error(`${failed} tasks failed. The host said:\n${from.log}`)
    if (open === 0) return
    await sleep(PAUSE_MS)
  }
}

/** The same workers and tasks, spread over more hosts. Each host tasks the next one's workers. */
export const hostsThroughput: Measure = async lab => {
  await using broker = await startBroker()
  const each = lab.size(10, 1)
  const hosts: TestHost[] = []
  const samples: Record<string, number[]> = {}
  for (const count of [1, 2, 4]) {
    while (hosts.length < count) hosts.push(await joined(lab, broker.url, `host-${hosts.length}`))
    const teams = await Promise.all(
      hosts.map(async (from, at) => {
        const titles = Array.from({ length: WORKERS / count }, (_, number) => `Worker ${number}`)
        return {
          from,
          workers: await Promise.all(titles.map(title => sessionOn(hosts[(at + 1) % count] as TestHost, title, from))),
        }
      }),
    )
    const run = (tasks: number): Promise<unknown> =>
      Promise.all(teams.map(({ from, workers }) => work(from, workers, tasks)))
    await run(1)
    samples[`${count} ${count === 1 ? 'host' : 'hosts'}`] = [(await timed(() => run(each))) / (WORKERS * each)]
  }
  return {
    comparisons: [compare(`Time for each of ${WORKERS * each} tasks to ${WORKERS} workers`, 'ms', samples)],
    targets: [],
  }
}

export const hostsTraffic: Measure = async lab => {
  await using broker = await startBroker()
  const cable = await Cable.to(broker)
  const [a, b] = [await joined(lab, cable.url, 'a'), await joined(lab, broker.url, 'b')]
  const kilobytesOf = async (act: () => Promise<unknown>): Promise<number> => {
    await sleep(QUIET_MS)
    const before = cable.bytes
    await act()
    return (cable.bytes - before) / 1000
  }
  const idleMs = lab.size(IDLE_MS, BEAT_MS)
  const idle = async (): Promise<number[]> => [(await kilobytesOf(() => sleep(idleMs))) / (idleMs / 1000)]
  const worker = await sessionOn(b, 'Worker', a)
  const oneRelay = async (): Promise<number[]> => {
    const samples = []
    for (let round = 0; round < 3; round++)
      samples.push(await kilobytesOf(() => work(a, [worker], 1).then(() => sleep(QUIET_MS))))
    return samples
  }

  try {
    const empty = { idle: await idle(), relay: await oneRelay() }
    const stored = lab.size(2000, 50)
    // Cancelled before they run, which fills both ledgers quickly.
    for (let sent = 0; sent < stored; sent += 50) {
      const texts = Array.from({ length: 50 }, (_, at) => `Old task ${sent + at}`)
      const { items } = await a.api.sendRelays({ to: texts.map(() => worker.id), texts })
      await a.api.stopChain(items[0]?.chainId as string)
    }
    await work(a, [worker], 1)
    const full = { idle: await idle(), relay: await oneRelay() }

    await using crowd = await simulatedPeers(broker, await b.api.getSession(worker.id))
    const joining: Samples = {}
    const quiet: Samples = {}
    const busy: Samples = {}
    const listing: Samples = {}
    const sessionsEach = lab.size(100, 5)
    for (const peers of [10, 50]) {
      const sessions = peers * sessionsEach
      const side = `${peers} peers, ${sessions} sessions`
      const listed = (): Promise<boolean> =>
        eventually(async () => (await a.api.listSessions({ limit: 1 })).total > sessions)
      joining[side] = [await timed(() => crowd.grow(peers, sessionsEach).then(listed))]
      quiet[side] = await idle()
      busy[side] = [await kilobytesOf(() => crowd.change(sessions / 10).then(() => sleep(QUIET_MS)))]
      const times = []
      for (let round = 0; round < 5; round++) times.push(await timed(() => a.api.listInbox({ kind: 'hold' })))
      listing[side] = times
    }
    const [few, many] = ['an empty ledger', `${stored} relays stored`]
    return {
      comparisons: [
        compare("One host's traffic in an idle second", 'kB', { [few]: empty.idle, [many]: full.idle, ...quiet }),
        compare("The sender's traffic for one relay", 'kB', { [few]: empty.relay, [many]: full.relay }),
        compare("One host's traffic as a tenth of all sessions change once", 'kB', busy),
        compare('Until a host lists the sessions of the new peers', 'ms', joining),
        compare('One inbox, asked of every peer', 'ms', listing),
      ],
      targets: [
        target('Idle traffic, a full ledger against an empty one', median(full.idle) / median(empty.idle), 1.2, '×'),
        target(
          "One relay's traffic, a full ledger against an empty one",
          median(full.relay) / median(empty.relay),
          1.2,
          '×',
        ),
      ],
    }
  } finally {
    cable.close()
  }
}
