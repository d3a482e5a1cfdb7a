import type { TestHost } from '../../e2e/support/host.ts'
import type { TestSession } from '../../e2e/support/session.ts'
import { type Delegation, fanOut } from '../delegate.ts'
import { alternate, compare, mapValues, median, target } from '../figures.ts'
import { createWorkers, type Measure } from '../lab.ts'

export const fanOutCost: Measure = async lab => {
  const width = lab.size(50, 5)
  const teams = new Map<TestHost, TestSession[]>()
  const plan = { rounds: lab.size(7, 2), warmUp: lab.size(2, 1) }
  const runs = await alternate(await lab.rivals(), plan, async host => {
    const workers = teams.get(host) ?? (await createWorkers(host, width))
    teams.set(host, workers)
    return fanOut(host, workers)
  })
  const of = (pick: (run: Delegation) => number): Record<keyof typeof runs, number[]> =>
    mapValues(runs, side => side.map(pick))
  const times = of(run => run.readMs)
  const input = of(run => run.inputBytes / 1000)
  const wakes = of(run => run.wakes)
  const name = `Fan-out to ${width}`
  return {
    comparisons: [
      compare(`${name}, until all replies are read`, 'ms', times),
      compare(`${name}, the coordinator's model input`, 'kB', input),
      compare(`${name}, the coordinator's wakes`, 'wakes', wakes),
    ],
    targets: [
      target(`${name}: time against the floor`, median(times.hive) / median(times.floor), 1.2, '×'),
      target(`${name}: model input against the baseline`, median(input.hive) / median(input.baseline), 1 / 25, '×'),
    ],
  }
}

export const fanOutScale: Measure = async lab => {
  const [narrow, wide] = lab.size([50, 200] as const, [3, 12] as const)
  const host = await lab.hive()
  const workers = await createWorkers(host, wide)
  const plan = { rounds: lab.size(5, 2), warmUp: 1 }
  const times = await alternate({ wide, narrow }, plan, async (width, round) => {
    // The narrow fan-out takes the workers in turn, so that their histories grow alike.
    const first = (round * width) % wide
    return (await fanOut(host, workers.slice(first, first + width))).readMs / width
  })
  return {
    comparisons: [
      compare(`Time for each worker, with ${wide} sessions live`, 'ms', {
        [`fan-out to ${wide}`]: times.wide,
        [`fan-out to ${narrow}`]: times.narrow,
      }),
    ],
    targets: [
      target(`Time for each worker at ${wide} against ${narrow}`, median(times.wide) / median(times.narrow), 1.3, '×'),
    ],
  }
}
