// All tasks go to one session, as its unread results are what could slow the next. Its history grows meanwhile,
// which costs the host more each turn, so a host with no plugin runs as many turns beside it.
import { gate } from '../../demo/model/index.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import { compare, target } from '../figures.ts'
import type { Measure } from '../lab.ts'

type Feed = (host: TestHost, sessionId: string, number: number) => Promise<unknown>

const DEADLINE_MS = 30 * 60_000
/** About the size of a request with its header and footer. */
const PROMPT_CHARS = 500

const taskText = (number: number): string => `Check part ${number} and report what you find.`
const asTask: Feed = (host, id, number) => host.api.sendRelays({ to: [id], text: taskText(number) })
const asPrompt: Feed = (host, id, number) => host.rpc.prompt(id, taskText(number).padEnd(PROMPT_CHARS, ' Be thorough.'))

/** The mean time for a turn in the first tenth and in the last. `ahead` turns are queued at first, then one for each. */
async function drain(host: TestHost, feed: Feed, turns: number, ahead: number) {
  const worker = await host.session('Worker')
  const start = gate()
  const drained = Promise.withResolvers<void>()
  const askedAt: number[] = []
  let fed = 0
  worker.script(start.hold('Ready.')).always(async ({ at }) => {
    // Each kept request holds the whole history.
    worker.requests.at(-1)?.messages.splice(0)
    if (askedAt.push(at) === turns) drained.resolve()
    if (fed < turns) await feed(host, worker.id, ++fed)
    return 'Done.'
  })
  await worker.prompt()
  await start.reached
  while (fed < ahead) await feed(host, worker.id, ++fed)

  const startedAt = performance.now()
  start.open()
  const deadline = setTimeout(
    () => drained.reject(new Error(`Only ${askedAt.length} of ${turns} turns ran. The host said:\n${host.log}`)),
    DEADLINE_MS,
  )
  await drained.promise.finally(() => clearTimeout(deadline))

  const tenth = turns / 10
  const at = (count: number): number => askedAt[count - 1] ?? Number.NaN
  return { first: (at(tenth) - startedAt) / tenth, last: (at(turns) - at(turns - tenth)) / tenth }
}

export const queue: Measure = async lab => {
  const tasks = lab.size(1000, 50)
  const bare = await drain(await lab.bare(), asPrompt, tasks, 1)
  const hive = await drain(await lab.hive(), asTask, tasks, tasks)
  const comparison = (end: 'first' | 'last') =>
    compare(`Each of the ${end} ${tasks / 10} of ${tasks} queued tasks`, 'ms', {
      hive: [hive[end]],
      'no plugin': [bare[end]],
    })
  const growth = hive.last / hive.first
  return {
    comparisons: [comparison('first'), comparison('last')],
    targets: [
      target('A queued task, the last tenth against the first', growth, 1.3, '×'),
      target("That growth, against the host's own", growth / (bare.last / bare.first), 1.3, '×'),
    ],
  }
}
