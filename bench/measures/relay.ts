import { setTimeout as sleep } from 'node:timers/promises'
import type { TestHost } from '../../e2e/support/host.ts'
import type { TestSession } from '../../e2e/support/session.ts'
import { delegate } from '../delegate.ts'
import { alternate, compare, percentile, target } from '../figures.ts'
import type { Measure } from '../lab.ts'

/** A new pair of sessions keeps their histories short, and equally long on every side. */
const RELAYS_PER_PAIR = 20
const PAUSE_MS = 20

export const relay: Measure = async lab => {
  const pairs = new Map<TestHost, [TestSession, TestSession]>()
  const plan = { rounds: lab.size(300, 10), warmUp: lab.size(40, 2) }
  const sides: Record<string, TestHost> = await lab.rivals()
  const times = await alternate(sides, plan, async (host, round) => {
    if (round % RELAYS_PER_PAIR === 0) pairs.delete(host)
    const pair = pairs.get(host) ?? [await host.session('Sender'), await host.session('Target')]
    pairs.set(host, pair)
    const { askedMs } = await delegate(host, pair[0], [pair[1]])
    await sleep(PAUSE_MS)
    return askedMs
  })
  const ratio = (percent: number, side: string): number =>
    percentile(times.hive ?? [], percent) / percentile(times[side] ?? [], percent)
  return {
    comparisons: [compare("One relay, from the model's call to the target's model request", 'ms', times)],
    targets: [
      target('One relay at p50, against the baseline', ratio(50, 'baseline'), 1.3, '×'),
      target('One relay at p95, against the baseline', ratio(95, 'baseline'), 1.4, '×'),
      ...(times.peer ? [target('One relay at p50, against the peer', ratio(50, 'peer'), 1.1, '×')] : []),
    ],
  }
}
