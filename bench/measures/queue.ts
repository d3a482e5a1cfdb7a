import { gate } from '../../demo/model/index.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import { eventually } from '../../e2e/support/session.ts'
import { compare, target } from '../figures.ts'
import { createWorkers, type Measure } from '../lab.ts'

type Size = { tasks: number; workers: number }

/** Each worker's history stays short, so that the time is not the host's for ever longer model requests. */
const FULL: Size = { tasks: 1000, workers: 50 }
const QUICK: Size = { tasks: 100, workers: 5 }
const DEADLINE_MS = 30 * 60_000

/** Queues every task, lets them go, and gives the mean time for each in the first tenth and in the last. */
async function drain(host: TestHost, size: Size): Promise<{ first: number; last: number }> {
  const workers = await createWorkers(host, size.workers)
  const start = gate()
  const drained = Promise.withResolvers<void>()
  const askedAt: number[] = []
  for (const worker of workers) {
    worker.script(start.hold('Ready.')).always(({ at }) => {
      if (askedAt.push(at) === size.tasks) drained.resolve()
      return 'Done.'
    })
    await worker.prompt()
  }
  await eventually(() => workers.every(worker => worker.requests.length > 0))
  const to = workers.map(worker => worker.id)
  for (let round = 1; round <= size.tasks / size.workers; round++)
    await host.api.sendRelays({ to, text: `Check part ${round} and report what you find.` })

  const startedAt = performance.now()
  start.open()
  const deadline = setTimeout(
    () => drained.reject(new Error(`Only ${askedAt.length} of ${size.tasks} tasks ran. The host said:\n${host.log}`)),
    DEADLINE_MS,
  )
  await drained.promise.finally(() => clearTimeout(deadline))
  await eventually(async () => (await host.api.listRelays({ state: 'open', limit: 1 })).items.length === 0)
  if (askedAt.length !== size.tasks) throw new Error(`${size.tasks} tasks took ${askedAt.length} model requests`)

  const tenth = size.tasks / 10
  const at = (tasks: number): number => askedAt[tasks - 1] ?? startedAt
  return { first: (at(tenth) - startedAt) / tenth, last: (at(size.tasks) - at(size.tasks - tenth)) / tenth }
}

export const queue: Measure = async lab => {
  const size = lab.size(FULL, QUICK)
  const { first, last } = await drain(await lab.hive(), size)
  const tenth = size.tasks / 10
  const label = `Each of ${size.tasks} queued tasks`
  return {
    comparisons: [compare(label, 'ms', { [`first ${tenth}`]: [first], [`last ${tenth}`]: [last] })],
    targets: [target(`${label}, the last ${tenth} against the first`, last / first, 1.3, '×')],
  }
}
