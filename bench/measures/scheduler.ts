// What a waiting queue costs the tasks that run. Every size is taken on the same sessions of the same host, and only
// the first tasks of each queue are measured, so that nothing differs but how many wait behind them.
import { setTimeout as sleep } from 'node:timers/promises'
import { gate } from '../../demo/model/index.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import type { TestSession } from '../../e2e/support/session.ts'
import { alternate, compare, median, target } from '../figures.ts'
import { createWorkers, type Measure, PROBE, probe } from '../lab.ts'

const RUNNING = 4
/** The window is longer than the pause before the hive indexes ended relays. */
const QUIET = { windowMs: 1200, cpuMs: 60 }
const TASK = 'Check your part and report what you find.'

/** Sending a queue, and indexing the one that was stopped, leave work behind that is no part of a running task's cost. */
async function cpuOnceQuiet(host: TestHost): Promise<number> {
  for (let before = await probe<number>(host, 'cpu'); ; ) {
    await sleep(QUIET.windowMs)
    const now = await probe<number>(host, 'cpu')
    if (now - before < QUIET.cpuMs) return now
    before = now
  }
}

/** The host's CPU time for each of the first `measured` turns. `queue` gives the function that ends the rest. */
async function cpuPerTurn(
  host: TestHost,
  workers: TestSession[],
  measured: number,
  queue: () => Promise<() => Promise<unknown>>,
  onTurn: () => Promise<unknown> = async () => {},
): Promise<number> {
  const end = gate()
  const [begun, started, done] = [
    Promise.withResolvers<void>(),
    Promise.withResolvers<void>(),
    Promise.withResolvers<void>(),
  ]
  let turns = 0
  for (const worker of workers) {
    worker.always(async () => {
      const turn = ++turns
      if (turn === RUNNING) begun.resolve()
      if (turn === measured + RUNNING) done.resolve()
      if (turn > measured) return end.hold('Done.')
      if (turn <= RUNNING) await started.promise
      await onTurn()
      return 'Done.'
    })
  }
  const endRest = await queue()
  await begun.promise
  const before = await cpuOnceQuiet(host)
  started.resolve()
  await done.promise
  const used = (await probe<number>(host, 'cpu')) - before
  await endRest()
  end.open()
  return used / measured
}

async function queueTasks(host: TestHost, workers: TestSession[], count: number): Promise<() => Promise<unknown>> {
  const chains: string[] = []
  for (let left = count; left > 0; left -= workers.length) {
    const [first] = (await host.api.sendRelays({ to: workers.slice(0, left).map(({ id }) => id), text: TASK })).items
    if (first) chains.push(first.chainId)
  }
  return () => Promise.all(chains.map(id => host.api.stopChain(id)))
}

export const scheduler: Measure = async lab => {
  const [sessions, measured] = lab.size([100, 80] as const, [16, 8] as const)
  const [short, long, longest] = lab.size([100, 400, 4000] as const, [14, 16, 48] as const)
  const plan = { rounds: lab.size(3, 1), warmUp: 1 }
  const config = { maxRunning: RUNNING, maxChainRelays: sessions, maxChainTokens: 1e9 }
  const hive = await lab.hive({ config, plugins: [PROBE] })
  const floor = await lab.floor([PROBE])
  const [workers, floorWorkers] = [await createWorkers(hive, sessions), await createWorkers(floor, sessions)]

  /** Each sample begins at other sessions, so that their histories grow alike. */
  const nextTeam = (team: TestSession[]): TestSession[] => {
    team.push(...team.splice(0, measured + RUNNING))
    return team
  }
  const queued = (count: number) => (): Promise<number> =>
    cpuPerTurn(hive, workers, measured, () => queueTasks(hive, nextTeam(workers), count))
  function prompted(): Promise<number> {
    const waiting = [...nextTeam(floorWorkers)]
    const promptNext = async (): Promise<unknown> => waiting.shift()?.prompt(TASK)
    const promptFirst = async (): Promise<() => Promise<void>> => {
      for (let count = 0; count < RUNNING; count++) await promptNext()
      return async () => {}
    }
    return cpuPerTurn(floor, floorWorkers, measured, promptFirst, promptNext)
  }

  const sides = { short: queued(short), long: queued(long), longest: queued(longest), floor: prompted }
  const cpu = await alternate(sides, plan, sample => sample())
  const against = (count: number, samples: number[]) =>
    target(`CPU for each task with ${count} queued, against ${short}`, median(samples) / median(cpu.short), 1.2, '×')
  return {
    comparisons: [
      compare(`The host's CPU for each task, with maxRunning ${RUNNING} and ${sessions} sessions`, 'ms', {
        [`${short} queued`]: cpu.short,
        [`${long} queued`]: cpu.long,
        [`${longest} queued`]: cpu.longest,
        "the host's own share (floor)": cpu.floor,
      }),
    ],
    targets: [against(long, cpu.long), against(longest, cpu.longest)],
  }
}
