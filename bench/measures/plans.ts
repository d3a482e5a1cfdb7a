// Plans on a pool: how full it stays, and whether a large plan slows each task.
import { setTimeout as sleep } from 'node:timers/promises'
import { slowly } from '../../demo/model/index.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import type { PlanSpec } from '../../lib/api/index.ts'
import { compare, target } from '../figures.ts'
import { createWorkers, type Measure } from '../lab.ts'

const POOL_SIZE = 8
const TASK_MS = 2000
const DEADLINE_MS = 30 * 60_000

type Workers = NonNullable<PlanSpec['pools']>[string]

const fresh = (host: TestHost): Workers => ({ cwd: host.workspace(), size: POOL_SIZE })

export async function until<Found>(
  host: TestHost,
  what: string,
  find: () => Promise<Found | null | false>,
): Promise<Found> {
  for (const deadline = Date.now() + DEADLINE_MS; Date.now() < deadline; await sleep(250)) {
    const found = await find()
    if (found) return found
  }
  throw new Error(`${what} in time. The host said:\n${host.log}`)
}

/** The time from sending a plan until its chain has ended. */
async function runPlan(host: TestHost, workers: Workers, count: number): Promise<number> {
  const tasks = Array.from({ length: count }, (_, id) => ({ id: `${id}`, to: 'pool:bench', text: `Check part ${id}.` }))
  const sentAt = Date.now()
  const { chainId } = await host.api.runPlan({ name: 'bench', again: true, pools: { bench: workers }, tasks })
  const endedAt = await until(host, 'The plan did not end', async () => (await host.api.getChain(chainId)).endedAt)
  const replied = (await host.api.getPlan('bench')).tasks.filter(({ state }) => state === 'replied').length
  if (replied < count) throw new Error(`Only ${replied} of ${count} tasks replied. The host said:\n${host.log}`)
  return endedAt - sentAt
}

/** A temporary worker is archived once its result is dismissed. */
async function putWorkersAway(host: TestHost): Promise<void> {
  await until(host, 'The workers were not archived', async () => {
    const { items } = await host.api.listInbox({ limit: 500 })
    if (items.length > 0) await host.api.dismissItems(items.map(({ id }) => id))
    return (await host.api.listSessions({ limit: 1 })).total === 0
  })
}

export const pool: Measure = async lab => {
  const count = lab.size(200, 16)
  const idealMs = (count / POOL_SIZE) * TASK_MS
  const kinds = {
    'named members': async (host: TestHost) => ({
      members: (await createWorkers(host, POOL_SIZE)).map(({ id }) => id),
    }),
    'fresh sessions': async (host: TestHost) => fresh(host),
  }
  const teams = []
  for (const [kind, workersOn] of Object.entries(kinds)) {
    const host = await lab.hive()
    const workers = await workersOn(host)
    await runPlan(host, workers, POOL_SIZE)
    host.model.otherwise(slowly('Done.', TASK_MS))
    teams.push({ kind, host, workers })
  }
  // Both mostly wait for their model, so they run at once.
  const times = await Promise.all(
    teams.map(async ({ kind, host, workers }) => [kind, await runPlan(host, workers, count)] as const),
  )
  const name = `${count} tasks of ${TASK_MS / 1000} s on a pool of ${POOL_SIZE}`
  const series = (of: (ms: number) => number) => Object.fromEntries(times.map(([kind, ms]) => [kind, [of(ms)]]))
  return {
    comparisons: [
      compare(name, 'ms', { ...series(ms => ms), ideal: [idealMs] }),
      compare(
        `${name}, what each task takes beyond its length`,
        'ms',
        series(ms => ((ms - idealMs) * POOL_SIZE) / count),
      ),
    ],
    targets: times.map(([kind, ms]) => target(`${name}, ${kind}, against the ideal time`, ms / idealMs, 1.1, '×')),
  }
}

export const planScale: Measure = async lab => {
  const [small, large] = lab.size([100, 1000] as const, [8, 40] as const)
  async function eachOf(count: number): Promise<number> {
    const host = await lab.hive()
    // A cold host would flatter the large plan.
    await runPlan(host, fresh(host), small)
    await putWorkersAway(host)
    return (await runPlan(host, fresh(host), count)) / count
  }
  const [few, many] = [await eachOf(small), await eachOf(large)]
  const sides = { [`${large} tasks`]: [many], [`${small} tasks`]: [few] }
  return {
    comparisons: [compare(`Time for each task of a plan, on ${POOL_SIZE} fresh sessions at once`, 'ms', sides)],
    targets: [target(`Time for each task of a plan, ${large} against ${small}`, many / few, 1.3, '×')],
  }
}
