// The merge queue: what batches gain, what one culprit costs, and the hive's own share of a landing.
import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { call } from '../../demo/model/index.ts'
import { wordsOf } from '../../demo/story/mail.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import type { PlanSpec, Relay } from '../../lib/api/index.ts'
import type { CheckRun } from '../../lib/contract/verification.ts'
import { compare, median, target } from '../figures.ts'
import type { Lab, Measure } from '../lab.ts'
import { until } from './plans.ts'
import { createRepository, git } from './worktree.ts'

const POOL_SIZE = 8

type Night = { host: TestHost; name: string; cwd: string }
type Ended = { relay: Relay; runs: CheckRun[] }

/** Each task's text is the command that its worker runs. */
async function bootHost(lab: Lab, config = {}): Promise<TestHost> {
  const host = await lab.hive({ config: { maxChecks: POOL_SIZE, ...config } })
  host.model.otherwise(({ input }) =>
    input ? call('bash', { command: wordsOf(input), description: 'Work' }) : 'Done.',
  )
  return host
}

const soundTasks = (count: number): PlanSpec['tasks'] =>
  Array.from({ length: count }, (_, id) => ({ id: `${id}`, to: 'pool:bench', text: `echo ${id} > task-${id}` }))

/** Its check fails where `needs-local` is there without `local`, which git ignores. So that fails only at the landing. */
async function startNight(
  lab: Lab,
  host: TestHost,
  name: string,
  files: number,
  tasks: PlanSpec['tasks'],
): Promise<Night> {
  const cwd = host.workspace(name)
  await createRepository(cwd, files)
  await appendFile(join(cwd, '.git/info/exclude'), 'local\n')
  const check = `sleep ${lab.size(5, 0.2)}; [ ! -e needs-local ] || [ -e local ]`
  const bench = { cwd, size: POOL_SIZE, worktree: true, check, attempts: 1 }
  await host.api.runPlan({ name, into: 'hive/bench', pools: { bench }, tasks })
  return { host, name, cwd }
}

async function endOf({ host, name }: Night, landed: number): Promise<Ended[]> {
  const { api } = host
  await until(host, 'The plan did not end', async () => (await api.getPlan(name)).branch?.reviewId ?? null)
  const { tasks } = await api.getPlan(name)
  const found = tasks.filter(({ landing }) => landing?.state === 'landed').length
  if (found !== landed) throw new Error(`${found} tasks landed, not ${landed}. The host said:\n${host.log}`)
  return Promise.all(
    tasks.map(async ({ relayId }) => ({
      relay: await api.getRelay(relayId),
      runs: (await api.listChecks(relayId)).items,
    })),
  )
}

const untilAllClaimed = ({ host, name }: Night): Promise<boolean> =>
  until(host, 'The tasks did not queue', async () =>
    (await host.api.getPlan(name)).tasks.every(({ landing }) => landing && landing.state !== 'pending'),
  )

const soundCount = (lab: Lab): number => lab.size(32, 4)

const startSoundNight = (lab: Lab, host: TestHost): Promise<Night> =>
  startNight(lab, host, 'sound', 10, soundTasks(soundCount(lab)))

/** A task's check is queued as its claim is made. */
async function firstClaimToLastLanding(lab: Lab, night: Night): Promise<number> {
  const ended = await endOf(night, soundCount(lab))
  const claims = ended.flatMap(({ runs }) => runs.map(run => run.createdAt))
  return Math.max(...ended.map(({ relay }) => relay.endedAt ?? 0)) - Math.min(...claims)
}

/** Nothing lands while the branch is checked out, so all tasks wait at once. */
async function checksForOneCulprit(lab: Lab, host: TestHost): Promise<number> {
  const count = lab.size(16, 4)
  const culprit = { id: 'culprit', to: 'pool:bench', text: 'touch needs-local local' }
  const night = await startNight(lab, host, 'culprit', 10, soundTasks(count - 1).toSpliced(count / 2 - 1, 0, culprit))
  const aside = join(host.workspace('aside'), 'branch')
  await git(night.cwd, 'worktree', 'add', '--quiet', aside, 'hive/bench')
  await untilAllClaimed(night)
  await git(night.cwd, 'worktree', 'remove', aside)
  const runs = (await endOf(night, count - 1)).flatMap(({ runs }) => runs.filter(({ stage }) => stage === 'landing'))
  return new Set(runs.map(({ id }) => id)).size
}

/** Each task comes after the last, so that no landing waits for another. */
async function ownShares(lab: Lab, host: TestHost): Promise<number[]> {
  const tasks = soundTasks(lab.size(5, 2)).map((task, at) => ({ ...task, after: at > 0 ? [`${at - 1}`] : [] }))
  const ended = await endOf(await startNight(lab, host, 'large', lab.size(10_000, 200), tasks), tasks.length)
  return ended.map(({ relay, runs: [own, landing] }) => {
    const checkMs = Number(landing?.endedAt) - Number(landing?.startedAt)
    return Number(relay.endedAt) - Number(own?.endedAt) - checkMs
  })
}

export const landing: Measure = async lab => {
  const host = await bootHost(lab)
  const oneAtATime = await startSoundNight(lab, await bootHost(lab, { maxLandingBatch: 1 }))
  // From here on that host only sleeps in one check after another, so the other measures run meanwhile.
  await untilAllClaimed(oneAtATime)
  const batched = await firstClaimToLastLanding(lab, await startSoundNight(lab, host))
  const checks = await checksForOneCulprit(lab, host)
  const shares = await ownShares(lab, host)
  const single = await firstClaimToLastLanding(lab, oneAtATime)
  return {
    comparisons: [
      compare('First claim to last landing', 'ms', { 'in batches': [batched], 'one at a time': [single] }),
      compare("The hive's own share of a landing", 'ms', { hive: shares }),
    ],
    targets: [
      target('Landing in batches, against one at a time', batched / single, 0.25, '×'),
      target('Landing checks for one culprit', checks, 9, 'checks'),
      target("The hive's own share of a landing", median(shares), 1000, 'ms'),
    ],
  }
}
